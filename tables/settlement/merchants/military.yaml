title: Military District Merchants
about: A business that arms, trains or follows soldiers.
dice: d12
rows:
  - a surplus store with three hundred shields of a regiment nobody mentions
  - a mercenary company's office, hiring for both sides
  - a fencing master who teaches one unsporting trick for 25 gp
  - a recruiting booth where the free ale has a coin at the bottom
  - a siege engineer looking for something to knock down
  - an army surgeon who can tell what made any wound
  - a remount stable selling chargers that still obey the enemy's bugle
  - a crossbow range where the record is held by a laundress
  - a quartermaster who can lose anything from the stores for a fee
  - a ransom broker with one prisoner whom neither side wants
  - a banner maker who wants her masterpiece back from the battlefield
  - a veterans' canteen with the last siege's tunnels carved into a table
