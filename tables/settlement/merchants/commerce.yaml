title: Commerce District Merchants
about: A business where money, credit or fine goods change hands.
dice: d20
rows:
  - text: a moneychanger who takes any realm's coin, and keeps one in twenty
    tags: [sells services]
  - text: a bank that needs someone to go and look in its lowest vault
    tags: [sells services]
  - text: an auction house selling a family's beds while they watch
    tags: [sells finery]
  - text: a pawnbroker with a crown in the window
    tags: [sells general]
  - text: a general store that lets strangers owe up to 5 gp for a month
    tags: [sells general]
  - text: a gem dealer who tests each stone on a tame xorn
    tags: [sells finery]
  - text: a caravan office two guards short for tomorrow, at 2 gp a day
    tags: [sells services]
  - text: an insurer who pays 25 gp for proof of how a warehouse burned
    tags: [sells services]
  - text: a silk importer whose last bale had a stowaway in it, dead a week
    tags: [sells finery]
  - text: a moneylender who takes your name as security
    tags: [sells services]
  - text: an antique dealer whose stock is still muddy
    tags: [sells finery]
  - text: a land agent offering a manor for 12 gp
    tags: [sells services]
  - text: a spice merchant who wants an escort to the bank, for 1 gp
    tags: [sells provisions]
  - text: a shipping broker selling shares in an overdue galleon
    tags: [sells services]
  - text: a debt buyer who takes a finger for each missed payment
    tags: [sells services]
  - text: a wine merchant with a thief in the cellars and 10 gp for the name
    tags: [sells provisions]
  - text: a carpet seller who keeps one rug nailed down
    tags: [sells finery]
  - text: a strongbox showroom where a burglar gives the demonstrations
    tags: [sells tools]
  - text: a foreign trading post that counts as foreign soil
    tags: [sells general]
  - text: a curio shop that has your childhood bed in the window
    tags: [sells general]
