# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: Creatures of Legend
about: Monsters of CR 20 and above go where they please, and are too much for two heroes of any level.
by: cr
rows:
  20 or less: "{d3: 1 {roll fights/bestiary, foe_name = ancient brass dragon | ancient brass dragon} | 2 {roll fights/bestiary, foe_name = ancient white dragon | ancient white dragon} | 3 {roll fights/bestiary, foe_name = pit fiend | pit fiend}}"
  21: "{d3: 1 {roll fights/bestiary, foe_name = ancient black dragon | ancient black dragon} | 2 {roll fights/bestiary, foe_name = ancient copper dragon | ancient copper dragon} | 3 {roll fights/bestiary, foe_name = lich | lich}}"
  22: "{d2: 1 {roll fights/bestiary, foe_name = ancient bronze dragon | ancient bronze dragon} | 2 {roll fights/bestiary, foe_name = ancient green dragon | ancient green dragon}}"
  23: "{d3: 1 {roll fights/bestiary, foe_name = ancient blue dragon | ancient blue dragon} | 2 {roll fights/bestiary, foe_name = ancient silver dragon | ancient silver dragon} | 3 {roll fights/bestiary, foe_name = kraken | kraken}}"
  24: "{d2: 1 {roll fights/bestiary, foe_name = ancient gold dragon | ancient gold dragon} | 2 {roll fights/bestiary, foe_name = ancient red dragon | ancient red dragon}}"
  30: "{roll fights/bestiary, foe_name = tarrasque | tarrasque}"
