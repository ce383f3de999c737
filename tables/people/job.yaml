title: Jobs
about: What someone does for a living, and so what they can do for you.
dice: d66
rows:
  - miller
  - ferry keeper
  - drover
  - healer
  - smith
  - innkeeper
  - pedlar
  - hunter
  - scribe
  - mason
  - priest
  - toll collector
  - brewer
  - shepherd
  - gravedigger
  - midwife
  - tanner
  - watch sergeant
  - moneylender
  - carter
  - fiddler
  - weaver
  - miner
  - mapmaker
  - rat catcher
  - apothecary
  - poacher
  - beekeeper
  - deserter
  - courier
  - bailiff
  - fortune teller
  - horse dealer
  - charcoal burner
  - smuggler
  - schoolteacher
