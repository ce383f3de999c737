title: Portal Wall
about: Centre the portal on this wall of the section's last tile, as you see it on coming in. Roll again if there is no space.
dice: d6
rows:
  1-2: 'Left wall: {roll mini-quests/portal | a portal}.'
  3-4: 'Far wall: {roll mini-quests/portal | a portal}.'
  5-6: 'Right wall: {roll mini-quests/portal | a portal}.'
