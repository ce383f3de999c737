title: Settlement Peoples
about: Who lives here, and how they get on.
dice: d6
rows:
  - "Human families, all somehow cousins. The one {one of: dwarf | elf | gnome | tiefling} in residence has outlived every version of the founding story but the true one."
  - "{one of: Dwarves | Elves | Dragonborn | Gnomes} built the place and still own the ground. Humans rent it, outnumber them, and have begun to say so."
  - "Humans and halflings, half and half, with two doors to every house. They share everything except a graveyard."
  - "A bit of everyone, left here when an army was disbanded without pay. Neighbours still go by their old ranks."
  - "Mostly {one of: half-orcs | half-elves | tieflings}, who came because nobody else wanted the site. It has prospered, and now somebody does."
  - "Humans by day. At dusk the {one of: kobolds | goblins | deep gnomes} come up and take over the same stalls and workshops, under a treaty that runs out this year."
