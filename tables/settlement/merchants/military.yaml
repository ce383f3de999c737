title: Military District Merchants
about: A business that arms, trains or follows soldiers.
dice: d12
rows:
  - text: a surplus store with three hundred shields of a regiment nobody mentions
    tags: [sells armour]
  - text: a mercenary company's office, hiring for both sides
    tags: [sells services]
  - text: a fencing master who teaches one unsporting trick for 25 gp
    tags: [sells weapons]
  - text: a recruiting booth where the free ale has a coin at the bottom
    tags: [sells services]
  - text: a siege engineer looking for something to knock down
    tags: [sells tools]
  - text: an army surgeon who can tell what made any wound
    tags: [sells remedies]
  - text: a remount stable selling chargers that still obey the enemy's bugle
    tags: [sells animals]
  - text: a crossbow range where the record is held by a laundress
    tags: [sells weapons]
  - text: a quartermaster who can lose anything from the stores for a fee
    tags: [sells general]
  - text: a ransom broker with one prisoner whom neither side wants
    tags: [sells services]
  - text: a banner maker who wants her masterpiece back from the battlefield
    tags: [sells finery]
  - text: a veterans' canteen with the last siege's tunnels carved into a table
    tags: [sells lodging]
