title: Main Chamber Check
about: Roll before each section from the ninth on. The roll gains 2 for each section after the first.
dice: d20
modifier: 2 * (section_number - 1)
rows:
  35 or less: Not yet.
  36+:
    text: '**The main chamber.** Its last tile is a feature room. {roll mini-quests/room, with d12 + 8}'
    tags: [chamber]
