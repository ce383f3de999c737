title: Settlement Size
about: Roll or choose. Size decides how many districts there are and how good the shops are.
dice: d6
columns: [Size, Population]
rows:
  1: ["**Encampment** (up to 200){set settlement_size = encampment}", "{2d100}"]
  2: ["**Hamlet** (201 to 500){set settlement_size = hamlet}", "{200 + 3d100}"]
  3: ["**Village** (501 to 1,500){set settlement_size = village}", "{500 + d100 x 10}"]
  4: ["**Town** (1,501 to 6,000){set settlement_size = town}", "{1500 + d100 x 45}"]
  5: ["**City** (6,001 to 25,000){set settlement_size = city}", "{6000 + d100 x 190}"]
  6: ["**Metropolis** (over 25,000){set settlement_size = metropolis}", "{25000 + d100 x 1000}"]
