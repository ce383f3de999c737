settlement_size:
  label: Settlement
  values: [encampment, hamlet, village, town, city, metropolis]
  default: town
disorder:
  label: Disorder
  range: -5 to 4
  default: 0
district:
  label: District
  values: [adventurers, arcane, artisan, commerce, commodities, divine, entertainment, government, hospitality, military, services, scribes, smiths, residential]
  default: commodities
district_count:
  label: District count
  range: 0-36
  default: 6
  hidden: yes
district_wealth:
  label: Wealth
  range: 1-4
  default: 2
  hidden: yes
merchant_quality:
  label: Merchant quality
  values: [atrocious, poor, fair, good, excellent]
  default: fair
stock_rarity:
  label: Item sought
  values: [common, uncommon, rare, legendary]
  default: common
dead_end:
  label: What ends a street
  values: [wall, home, merchant]
  hidden: yes
alley_side:
  label: Side of an alley
  values: [left, right]
  hidden: yes
