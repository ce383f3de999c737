title: Scribes' District Merchants
about: A business that deals in writing and what it knows.
dice: d12
rows:
  - text: a letter writer who is conducting both sides of a courtship
    tags: [sells books]
  - text: a bookseller who stocks every volume of one history but the ninth
    tags: [sells books]
  - text: a translator who asks to see your page after locking the door
    tags: [sells books]
  - text: a cartographer who invented an island and now gets post from it
    tags: [sells books]
  - text: an ink maker offering 50 gp for a flask of kraken's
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
  - text: a sage who answers one question for 10 gp and a harder question
    tags: [sells books]
  - text: a copyist who can do anyone's handwriting except his own
    tags: [sells books]
