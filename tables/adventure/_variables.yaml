# The names that an adventure's parts call one another by. Paper prints a variable's name, so each must read as words.
the_patron: { label: The patron, default: your patron, hidden: yes }
the_town: { label: The town, default: the town, hidden: yes }
the_villain: { label: The villain, default: the villain, hidden: yes }
the_lair: { label: The lair, default: the lair, hidden: yes }
adventure_heading:
  label: Heading
  values: [north, north-east, south-east, south, south-west, north-west]
  hidden: yes
