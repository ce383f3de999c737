# The play screen reads the tags: change a figure in both the words and the tag.
# "save" is the group's best Wisdom save, and "gear" is what the merchant pays, in copper.
title: Grove Encounters
about: Add the d8 and the d12 of the morning's throw.
dice: d8 + d12
rows:
  2: { text: '**Carrion crawler.** Hostile.', tags: [hostile] }
  3:
    text: '**Cave bear.** Avoidable: Animal Handling vs d20 + 1.'
    tags: [avoidable, handling, save 1]
  4: { text: '**Ghast.** Hostile.', tags: [hostile] }
  5:
    text: '**Bandit, scout and thug.** Avoidable: Persuasion vs d20 + 1. If slain, they need 3 graves and leave their gear, d4 gp, d6 sp and d8 cp.'
    tags: [avoidable, persuasion, save 1, dead 3, gear 4875, gp d4, sp d6, cp d8]
  6:
    text: "**Merchant's cart.** Buy ordinary equipment. Sell yours at a third of its price, and bandits' gear at a quarter."
    tags: [merchant]
  7: { text: '**Death dog.** Hostile.', tags: [hostile] }
  8: { text: '**Ghoul and swarm of rot grubs.** Hostile.', tags: [hostile] }
  9: { text: '**4 zombies.** Hostile.', tags: [hostile] }
  10: { text: '**Vine blight and 2 needle blights.** Hostile.', tags: [hostile] }
  11:
    text: '**2 ailing wanderers.** Heal 30 hit points or pass Medicine DC 15, for 2 trinkets or advantage on your next chore. Otherwise they die, and need 2 graves.'
    tags: [wanderers, medicine 15, healing 30, trinkets 2, dead 2]
  12: { text: '**2 worgs.** Hostile.', tags: [hostile] }
  13: { text: '**Ettercap.** Hostile.', tags: [hostile] }
  14: '**Nobody comes.**'
  15: { text: '**8 stirges.** Hostile.', tags: [hostile] }
  16:
    text: '**Mourners.** They fill 1 empty grave and give d10 gp. If you have none, they give d4 gp and leave the body.'
    tags: [mourners, dead 1, buried d10, unburied d4]
  17:
    text: '**Giant spider and swarm of spiders.** Avoidable: Animal Handling vs d20.'
    tags: [avoidable, handling, save 0]
  18:
    text: '**Dryad.** She shelters with you, and repays you with a charm of your choice.'
    tags: [charm]
  19: { text: '**Awakened tree.** Hostile.', tags: [hostile] }
  20:
    text: '**Giant elk.** It brings a blessing of your choice, which lasts 10 days.'
    tags: [blessing, days 10]
