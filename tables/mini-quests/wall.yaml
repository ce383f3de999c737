title: Portal Wall
about: Centre the portal on this wall of the section's last tile, as you see it on coming in. Roll again if there is no space.
dice: d6
rows:
  1-2:
    text: 'In the left wall, {roll mini-quests/portal | a roll on Portal}.'
    tags: [left]
  3-4: 'In the far wall, {roll mini-quests/portal | a roll on Portal}.'
  5-6:
    text: 'In the right wall, {roll mini-quests/portal | a roll on Portal}.'
    tags: [right]
