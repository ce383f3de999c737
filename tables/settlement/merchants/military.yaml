title: Military District Merchants
about: A business that arms, trains or follows soldiers.
dice: d12
rows:
  - text: a surplus store with three hundred shields, stripped from an unburied regiment
    tags: [sells armour]
  - text: a mercenary company's office, hiring for a month's garrison duty at 2 gp a day
    tags: [sells services]
  - text: a fencing master who charges 10 gp a lesson, good for one rerolled attack
    tags: [sells weapons]
  - text: a recruiting booth where the free ale has a coin at the bottom
    tags: [sells services]
  - text: a siege engineer looking for something to knock down
    tags: [sells tools]
  - text: an army surgeon who needs you to hold a man down, now
    tags: [sells remedies]
  - text: a remount stable selling chargers that still obey the enemy's bugle
    tags: [sells animals]
  - text: a crossbow range where three hits on AC 15 win 5 gp, for a 1 gp stake
    tags: [sells weapons]
  - text: a quartermaster who can lose anything from the stores for a fee
    tags: [sells general]
  - text: a ransom broker with one prisoner whom neither side wants
    tags: [sells services]
  - text: a banner maker who offers 40 gp to get her colours back from the battlefield
    tags: [sells finery]
  - text: a veterans' canteen with free stew for anyone who comes in wounded
    tags: [sells lodging]
