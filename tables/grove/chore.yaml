# The play screen reads the tags: change a figure in both the words and the tag.
title: Grove Chores
about: Read the d8 of the morning's throw.
dice: d8
columns: [Chore, Work]
rows:
  1-2:
    text:
      - '**Gardening**'
      - 'Dexterity DC 10, Nature DC 10, Survival DC 15. Pass two or more: your next harvest gives 1 more cup.'
    tags: [gardening, dexterity 10, nature 10, survival 15, passes 2]
  3-4:
    text:
      - '**Making Graves**'
      - 'Check Strength and Religion. If the two totals average 12 or more, gain 1 empty grave.'
    tags: [digging, strength, religion, average 12]
  5-6:
    text:
      - '**Temple Maintenance**'
      - 'Strength DC 12: gain d4 + 1 Structural points, or 1 if you fail. Then a DC 15 Constitution save, or take a level of exhaustion.'
    tags: [maintenance, strength 12, constitution 15, success d4 + 1, failure 1]
  7-8:
    text:
      - '**Tea Harvest**'
      - 'Dexterity with a herbalism kit. 12 gives 1 cup, 16 gives 2, 20 gives 3, and so on by fours.'
    tags: [harvest, herbalism 12, every 4]
