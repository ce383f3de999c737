title: Commerce District Merchants
about: A business where money, credit or fine goods change hands.
dice: d20
rows:
  - text: a moneychanger who pays double for coins of one drowned kingdom
    tags: [sells services]
  - text: a bank that needs someone to go and look in its lowest vault
    tags: [sells services]
  - text: an auction house selling a locked tower, contents unseen
    tags: [sells finery]
  - text: a pawnbroker with a crown in the window
    tags: [sells general]
  - text: a general store that has refused coin since the mint changed hands
    tags: [sells general]
  - text: a gem dealer who tests each stone on a tame xorn
    tags: [sells finery]
  - text: a caravan office two guards short for tomorrow
    tags: [sells services]
  - text: an insurer who will cover your life, after a few questions
    tags: [sells services]
  - text: a silk importer whose last bale had someone living in it
    tags: [sells finery]
  - text: a moneylender who takes your name as security
    tags: [sells services]
  - text: an antique dealer whose stock is still muddy
    tags: [sells finery]
  - text: a land agent offering a manor for 12 gp
    tags: [sells services]
  - text: a spice merchant who chains the saffron to his wrist
    tags: [sells provisions]
  - text: a shipping broker selling shares in an overdue galleon
    tags: [sells services]
  - text: a debt buyer who has just acquired one of yours
    tags: [sells services]
  - text: a wine merchant with a buyer for any bottle from a tomb
    tags: [sells provisions]
  - text: a carpet seller who keeps one rug nailed down
    tags: [sells finery]
  - text: a strongbox showroom where a burglar gives the demonstrations
    tags: [sells tools]
  - text: a foreign trading post that counts as foreign soil
    tags: [sells general]
  - text: a curio shop that has been closing down for sixty years
    tags: [sells general]
