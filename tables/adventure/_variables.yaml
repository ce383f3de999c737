# The names that an adventure's parts call one another by.
adventure_patron: { label: The patron, default: your patron, hidden: yes }
adventure_town: { label: The town, default: the town, hidden: yes }
adventure_villain: { label: The villain, default: the villain, hidden: yes }
adventure_lair: { label: The lair, default: the lair, hidden: yes }
adventure_heading:
  label: Heading
  values: [north, north-east, south-east, south, south-west, north-west]
  hidden: yes
