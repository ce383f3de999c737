title: Scribes' District Merchants
about: A business that deals in writing and what it knows.
dice: d12
rows:
  - text: a letter writer who charges 1 sp a page, and sends it by the next carrier
    tags: [sells books]
  - text: a bookseller who is to be branded tomorrow unless one book leaves town
    tags: [sells books]
  - text: a translator who reads your page for nothing, glad of the practice
    tags: [sells books]
  - text: a cartographer who invented an island and now gets post from it
    tags: [sells books]
  - text: an ink maker offering 2 gp a sack for oak galls
    tags: [sells books]
  - text: a lending library that hires armed help for overdue books
    tags: [sells books]
  - text: a printer setting tomorrow's proclamation, legible if you read backwards
    tags: [sells books]
  - text: a bookbinder who finds older pages inside the covers
    tags: [sells books]
  - text: a notary holding a sealed will for someone of your description
    tags: [sells books]
  - text: a parchment dealer whose scraped sheets still show spells by moonlight
    tags: [sells books]
  - text: a sage who answers one question of history for 10 gp, by morning
    tags: [sells books]
  - text: a copyist who was blinded for what he copied, and can still recite it
    tags: [sells books]
