title: Extra Town District
about: The districts that a town may or may not have. Reroll a repeat.
dice: d8
rows:
  - { text: Adventurers', tags: [adventurers] }
  - { text: Arcane, tags: [arcane] }
  - { text: Commerce, tags: [commerce] }
  - { text: Divine, tags: [divine] }
  - { text: Entertainment, tags: [entertainment] }
  - { text: Services, tags: [services] }
  - { text: Scribes', tags: [scribes] }
  - { text: Smiths', tags: [smiths] }
