area:
  label: Area
  values: [standard wilderness, special wilderness, standard room, special room, passage]
monsters_here:
  label: “Monsters here”
  values: ["no", "yes"]
  hidden: yes
# The colours of the player's own six dice, for the play screens.
monsters_colour:
  label: Monsters die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: purple
  hidden: yes
clues_colour:
  label: Clues die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: blue
  hidden: yes
features_colour:
  label: Features die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: green
  hidden: yes
npc_colour:
  label: NPC die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: red
  hidden: yes
treasure_colour:
  label: Treasure die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: gold
  hidden: yes
event_colour:
  label: Event die
  values: [purple, blue, green, red, gold, multicolour, black, white, grey, silver, orange, yellow, pink, teal, brown, clear]
  default: multicolour
  hidden: yes
