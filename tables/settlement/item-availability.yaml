title: Item Availability
about: Whether a shop has what you want. The d20 is flat, and you roll once for each item.
by: merchant_quality
column_by: stock_rarity
columns: [common, uncommon, rare, legendary]
rows:
  atrocious:
    - "{if d20 >= 14: **In stock.** | Not in stock.}"
    - "{if d20 >= 18: **In stock.** | Not in stock.}"
    - "{if d20 >= 20: **In stock.** | Not in stock.}"
    - Never in stock.
  poor:
    - "{if d20 >= 12: **In stock.** | Not in stock.}"
    - "{if d20 >= 17: **In stock.** | Not in stock.}"
    - "{if d20 >= 19: **In stock.** | Not in stock.}"
    - Never in stock.
  fair:
    - "{if d20 >= 10: **In stock.** | Not in stock.}"
    - "{if d20 >= 15: **In stock.** | Not in stock.}"
    - "{if d20 >= 18: **In stock.** | Not in stock.}"
    - "{if d20 >= 20: **In stock.** | Not in stock.}"
  good:
    - "{if d20 >= 8: **In stock.** | Not in stock.}"
    - "{if d20 >= 13: **In stock.** | Not in stock.}"
    - "{if d20 >= 17: **In stock.** | Not in stock.}"
    - "{if d20 >= 19: **In stock.** | Not in stock.}"
  excellent:
    - "{if d20 >= 6: **In stock.** | Not in stock.}"
    - "{if d20 >= 12: **In stock.** | Not in stock.}"
    - "{if d20 >= 16: **In stock.** | Not in stock.}"
    - "{if d20 >= 18: **In stock.** | Not in stock.}"
