- name: Aristocratic Inn Stay
  aliases: ["Inn Stay, Aristocratic", Aristocratic Lodging, Aristocratic Room]
  type: service
  group: lodging
  cost: 4 gp
  text: One night.

- name: Aristocratic Lifestyle
  aliases: ["Lifestyle, Aristocratic"]
  type: service
  group: lifestyle
  cost: 10 gp
  text: The least for one day. Covers bed, board and the upkeep of your gear.

- name: Aristocratic Meals
  aliases: ["Meals, Aristocratic", Aristocratic Meal]
  type: service
  group: food and drink
  cost: 2 gp
  text: One day's meals.

- name: Banquet
  aliases: [Feast]
  type: service
  group: food and drink
  cost: 10 gp
  text: For each guest.

- name: Canvas
  type: trade good
  cost: 1 sp
  text: One square yard. Sells or barters at its full price.

- name: Chicken
  type: trade good
  cost: 2 cp
  text: One animal. Sells or barters at its full price.

- name: Chunk of Meat
  aliases: ["Meat, Chunk", Meat]
  type: service
  group: food and drink
  cost: 3 sp

- name: Cinnamon
  type: trade good
  cost: 2 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: City Cab
  aliases: ["Coach Cab, Within a City", Cab]
  type: service
  cost: 1 cp
  text: One ride within a city.

- name: Cloves
  type: trade good
  cost: 3 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Coach Between Towns
  aliases: ["Coach Cab, Between Towns", Coach]
  type: service
  cost: 3 cp
  text: For each mile.

- name: Comfortable Inn Stay
  aliases: ["Inn Stay, Comfortable", Comfortable Lodging, Comfortable Room]
  type: service
  group: lodging
  cost: 8 sp
  text: One night.

- name: Comfortable Lifestyle
  aliases: ["Lifestyle, Comfortable"]
  type: service
  group: lifestyle
  cost: 2 gp
  text: One day. Covers bed, board and the upkeep of your gear.

- name: Comfortable Meals
  aliases: ["Meals, Comfortable", Comfortable Meal]
  type: service
  group: food and drink
  cost: 5 sp
  text: One day's meals.

- name: Common Wine
  aliases: ["Wine, Common", Wine, Pitcher of Wine]
  type: service
  group: food and drink
  cost: 2 sp
  text: One pitcher.

- name: Copper
  type: trade good
  cost: 5 sp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Cotton Cloth
  aliases: [Cotton]
  type: trade good
  cost: 5 sp
  text: One square yard. Sells or barters at its full price.

- name: Cow
  type: trade good
  cost: 10 gp
  text: One animal. Sells or barters at its full price.

- name: Fine Wine
  aliases: ["Wine, Fine", Bottle of Wine]
  type: service
  group: food and drink
  cost: 10 gp
  text: One bottle.

- name: Flour
  type: trade good
  cost: 2 cp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Gallon of Ale
  aliases: ["Ale, Gallon"]
  type: service
  group: food and drink
  cost: 2 sp

- name: Ginger
  type: trade good
  cost: 1 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Goat
  type: trade good
  cost: 1 gp
  text: One animal. Sells or barters at its full price.

- name: Gold
  type: trade good
  cost: 50 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Hired Spellcasting
  aliases: [Spellcasting Services, Spellcasting Service]
  type: service
  cost: 10 gp
  text: "A common 1st- or 2nd-level spell, such as {spell cure wounds} or {spell identify}, runs from 10 to 50 gp in a town, plus any priced components. Higher spells have no set fee, and may need a great city or a favour done: ask the oracle."

- name: Hunk of Cheese
  aliases: ["Cheese, Hunk", Cheese]
  type: service
  group: food and drink
  cost: 1 sp

- name: Iron
  type: trade good
  cost: 1 sp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Linen
  type: trade good
  cost: 5 gp
  text: One square yard. Sells or barters at its full price.

- name: Loaf of Bread
  aliases: ["Bread, Loaf", Bread]
  type: service
  group: food and drink
  cost: 2 cp

- name: Messenger
  type: service
  cost: 2 cp
  text: For each mile.

- name: Modest Inn Stay
  aliases: ["Inn Stay, Modest", Modest Lodging, Modest Room]
  type: service
  group: lodging
  cost: 5 sp
  text: One night.

- name: Modest Lifestyle
  aliases: ["Lifestyle, Modest"]
  type: service
  group: lifestyle
  cost: 1 gp
  text: One day. Covers bed, board and the upkeep of your gear.

- name: Modest Meals
  aliases: ["Meals, Modest", Modest Meal]
  type: service
  group: food and drink
  cost: 3 sp
  text: One day's meals.

- name: Mug of Ale
  aliases: ["Ale, Mug", Ale, Beer]
  type: service
  group: food and drink
  cost: 4 cp

- name: Ox
  aliases: [Oxen]
  type: trade good
  cost: 15 gp
  text: One animal. Sells or barters at its full price.

- name: Pepper
  type: trade good
  cost: 2 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Pig
  type: trade good
  cost: 3 gp
  text: One animal. Sells or barters at its full price.

- name: Platinum
  type: trade good
  cost: 500 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Poor Inn Stay
  aliases: ["Inn Stay, Poor", Poor Lodging, Poor Room]
  type: service
  group: lodging
  cost: 1 sp
  text: One night.

- name: Poor Lifestyle
  aliases: ["Lifestyle, Poor"]
  type: service
  group: lifestyle
  cost: 2 sp
  text: One day. Covers bed, board and the upkeep of your gear.

- name: Poor Meals
  aliases: ["Meals, Poor", Poor Meal]
  type: service
  group: food and drink
  cost: 6 cp
  text: One day's meals.

- name: Saffron
  type: trade good
  cost: 15 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Salt
  type: trade good
  cost: 5 cp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Sheep
  type: trade good
  cost: 2 gp
  text: One animal. Sells or barters at its full price.

- name: Ship's Passage
  aliases: [Passage]
  type: service
  cost: 1 sp
  text: For each mile.

- name: Silk
  type: trade good
  cost: 10 gp
  text: One square yard. Sells or barters at its full price.

- name: Silver
  type: trade good
  cost: 5 gp
  weight: 1
  text: One pound. Sells or barters at its full price.

- name: Silvering
  aliases: [Silvered Weapon, Silvered Ammunition]
  type: service
  cost: 100 gp
  text: Plates one weapon, or 10 pieces of ammunition, for use on monsters that shrug off plain steel.

- name: Skilled Hireling
  aliases: ["Hireling, Skilled", Mercenary]
  type: service
  cost: 2 gp
  text: The least for one day of work that needs a proficiency, such as soldiering, a craft or copying.

- name: Squalid Inn Stay
  aliases: ["Inn Stay, Squalid", Squalid Lodging, Squalid Room]
  type: service
  group: lodging
  cost: 7 cp
  text: One night.

- name: Squalid Lifestyle
  aliases: ["Lifestyle, Squalid"]
  type: service
  group: lifestyle
  cost: 1 sp
  text: One day. Covers bed, board and the upkeep of your gear.

- name: Squalid Meals
  aliases: ["Meals, Squalid", Squalid Meal]
  type: service
  group: food and drink
  cost: 3 cp
  text: One day's meals.

- name: Toll
  aliases: [Road or Gate Toll, Road Toll, Gate Toll]
  type: service
  cost: 1 cp
  text: At a road or gate.

- name: Untrained Hireling
  aliases: ["Hireling, Untrained", Unskilled Hireling, Porter, Labourer, Laborer]
  type: service
  cost: 2 sp
  text: One day of work that anyone could do.

- name: Wealthy Inn Stay
  aliases: ["Inn Stay, Wealthy", Wealthy Lodging, Wealthy Room]
  type: service
  group: lodging
  cost: 2 gp
  text: One night.

- name: Wealthy Lifestyle
  aliases: ["Lifestyle, Wealthy"]
  type: service
  group: lifestyle
  cost: 4 gp
  text: One day. Covers bed, board and the upkeep of your gear.

- name: Wealthy Meals
  aliases: ["Meals, Wealthy", Wealthy Meal]
  type: service
  group: food and drink
  cost: 8 sp
  text: One day's meals.

- name: Wheat
  type: trade good
  cost: 1 cp
  weight: 1
  text: One pound. Sells or barters at its full price.
