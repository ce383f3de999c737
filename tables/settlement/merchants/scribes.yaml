title: Scribes' District Merchants
about: A business that deals in writing and what it knows.
dice: d12
rows:
  - a letter writer who is conducting both sides of a courtship
  - a bookseller who stocks every volume of one history but the ninth
  - a translator who asks to see your page after locking the door
  - a cartographer who invented an island and now gets post from it
  - an ink maker offering 50 gp for a flask of kraken's
  - a lending library that hires armed help for overdue books
  - a printer setting tomorrow's proclamation, legible if you read backwards
  - a bookbinder who finds older pages inside the covers
  - a notary holding a sealed will for someone of your description
  - a parchment dealer whose scraped sheets still show spells by moonlight
  - a sage who answers one question for 10 gp and a harder question
  - a copyist who can do anyone's handwriting except his own
