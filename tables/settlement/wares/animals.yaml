title: Animals and Tack
about: What a stable, a kennel or a livestock dealer has in the yard.
dice: d12
columns: [Item, Price]
rows:
  - [Mule, 8 gp]
  - [Pony, 30 gp]
  - [Riding Horse, 75 gp]
  - [Mastiff, 25 gp]
  - [Goat, 1 gp]
  - [Riding Saddle, 10 gp]
  - [Saddlebags, 4 gp]
  - [Feed, 5 cp]
  - [Cart, 15 gp]
  - text: [Stabling, 5 sp]
    tags: [service]
  - [Homing pigeon (carries one note back to this yard), 2 gp]
  - [Caged finch (stops singing a minute before bad air harms you), 1 gp]
