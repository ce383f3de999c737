title: Settlement District
about: The part of town that you walk into, and whether there is trouble. Reroll one that this settlement lacks. Wealth is the Residential d4.
dice: d100
rows:
  1-7:
    text: "**Adventurers' District.**{set district = adventurers} Disturbance DC 12. {if d20 + disorder >= 12: {roll settlement/disturbance/adventurers} | Only boasting today.}"
    tags: [adventurers, dc 12]
  8-14:
    text: "**Arcane District.**{set district = arcane} Disturbance DC 12. {if d20 + disorder >= 12: {roll settlement/disturbance/arcane} | The wards are holding.}"
    tags: [arcane, dc 12]
  15-21:
    text: "**Artisan District.**{set district = artisan} Disturbance DC 15. {if d20 + disorder >= 15: {roll settlement/disturbance/artisan} | Every head is bent over a bench.}"
    tags: [artisan, dc 15]
  22-28:
    text: "**Commerce District.**{set district = commerce} Disturbance DC 16. {if d20 + disorder >= 16: {roll settlement/disturbance/commerce} | Business as usual.}"
    tags: [commerce, dc 16]
  29-35:
    text: "**Commodities District.**{set district = commodities} Disturbance DC 15. {if d20 + disorder >= 15: {roll settlement/disturbance/commodities} | The carts keep moving.}"
    tags: [commodities, dc 15]
  36-42:
    text: "**Divine District.**{set district = divine} Disturbance DC 15. {if d20 + disorder >= 15: {roll settlement/disturbance/divine} | Bells, pigeons and peace.}"
    tags: [divine, dc 15]
  43-49:
    text: "**Entertainment District.**{set district = entertainment} Disturbance DC 10. {if d20 + disorder >= 10: {roll settlement/disturbance/entertainment} | Loud, but harmless.}"
    tags: [entertainment, dc 10]
  50-56:
    text: "**Government District.**{set district = government} Disturbance DC 18. {if d20 + disorder >= 18: {roll settlement/disturbance/government} | The queues are orderly.}"
    tags: [government, dc 18]
  57-63:
    text: "**Hospitality District.**{set district = hospitality} Disturbance DC 14. {if d20 + disorder >= 14: {roll settlement/disturbance/hospitality} | Nothing stirs but supper.}"
    tags: [hospitality, dc 14]
  64-70:
    text: "**Military District.**{set district = military} Disturbance DC 18. {if d20 + disorder >= 18: {roll settlement/disturbance/military} | The sentries are bored.}"
    tags: [military, dc 18]
  71-77:
    text: "**Services District.**{set district = services} Disturbance DC 14. {if d20 + disorder >= 14: {roll settlement/disturbance/services} | Steam, soap and small talk.}"
    tags: [services, dc 14]
  78-84:
    text: "**Scribes' District.**{set district = scribes} Disturbance DC 14. {if d20 + disorder >= 14: {roll settlement/disturbance/scribes} | You can hear the pens.}"
    tags: [scribes, dc 14]
  85-91:
    text: "**Smiths' District.**{set district = smiths} Disturbance DC 13. {if d20 + disorder >= 13: {roll settlement/disturbance/smiths} | The hammers keep time.}"
    tags: [smiths, dc 13]
  92-100:
    text: "**Residential District,**{set district = residential} {d4: 1 poor{set district_wealth = 1} | 2 average{set district_wealth = 2} | 3 thriving{set district_wealth = 3} | 4 wealthy{set district_wealth = 4}}. Disturbance DC {12 + district_wealth}. {if d20 + disorder >= 12 + district_wealth: {roll settlement/disturbance/residential} | A curtain twitches, no more.}"
    tags: [residential, dc 12, plus wealth]
