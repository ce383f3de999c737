title: Commerce District Merchants
about: A business where money, credit or fine goods change hands.
dice: d20
rows:
  - a moneychanger who pays double for coins of one drowned kingdom
  - a bank that needs someone to go and look in its lowest vault
  - an auction house selling a locked tower, contents unseen
  - a pawnbroker with a crown in the window
  - a general store that has refused coin since the mint changed hands
  - a gem dealer who tests each stone on a tame xorn
  - a caravan office two guards short for tomorrow
  - an insurer who will cover your life, after a few questions
  - a silk importer whose last bale had someone living in it
  - a moneylender who takes your name as security
  - an antique dealer whose stock is still muddy
  - a land agent offering a manor for 12 gp
  - a spice merchant who chains the saffron to his wrist
  - a shipping broker selling shares in an overdue galleon
  - a debt buyer who has just acquired one of yours
  - a wine merchant with a buyer for any bottle from a tomb
  - a carpet seller who keeps one rug nailed down
  - a strongbox showroom where a burglar gives the demonstrations
  - a foreign trading post that counts as foreign soil
  - a curio shop that has been closing down for sixty years
