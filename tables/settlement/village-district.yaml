title: Extra Village District
about: The districts that a village may or may not have. Reroll a repeat.
dice: d100
rows:
  1-9: { text: Adventurers', tags: [adventurers] }
  10-18: { text: Arcane, tags: [arcane] }
  19-28: { text: Artisan, tags: [artisan] }
  29-37: { text: Commerce, tags: [commerce] }
  38-46: { text: Divine, tags: [divine] }
  47-55: { text: Entertainment, tags: [entertainment] }
  56-64: { text: Government, tags: [government] }
  65-73: { text: Military, tags: [military] }
  74-82: { text: Services, tags: [services] }
  83-91: { text: Scribes', tags: [scribes] }
  92-100: { text: Smiths', tags: [smiths] }
