title: Shop
about: Choose what to buy at a rest, and give it to one figure. An item used once takes the place of an attack, unless it says when. Roll here for a free find.
dice: d12
columns: [Item, Points, Effect]
rows:
  - [Field dressing, 1, 'Once: heal 5 HP, on yourself or a neighbour.']
  - [Bag of caltrops, 1, 'Once: two squares beside you become difficult terrain.']
  - [Clockwork mouse, 1, 'Once: an Unaware monster within 6 makes one move where you choose.']
  - [Smoke pot, 2, 'Once: a 3 × 3 cloud within 6 blocks sight for two rounds.']
  - [Flask of lamp oil, 2, 'Once: 10 fire damage to a figure within 6 (DC 13 negates).']
  - [Plum brandy, 2, 'Once, on failing a morale save: pass it.']
  - [Healing draught, 3, 'Once: heal 15 HP.']
  - [Felt overshoes, 3, 'The wearer never gives monsters +5 for being within 6.']
  - [Scribbled scroll, 3, 'Once: cast a spell of yours that is used up.']
  - [Whetstone, 4, '+1 on melee attacks, for good.']
  - [Dented buckler, 4, '+1 AC, for good.']
  - [Saint's knucklebone, 5, 'Once, on being destroyed: stay up with 10 HP.']
