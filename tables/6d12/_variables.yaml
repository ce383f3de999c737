area:
  label: Area
  values: [standard wilderness, special wilderness, standard room, special room, passage]
monsters_here:
  label: “Monsters here”
  values: ["no", "yes"]
  hidden: yes
