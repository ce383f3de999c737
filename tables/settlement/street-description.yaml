title: Street Description
about: What a street looks like. The higher the roll, the richer the street.
dice: d20
rows:
  - Planks cross the mud between shacks built from one wrecked barge.
  - Fire came through years ago. People live in the cellars, and stovepipes poke from the ground.
  - Tenements lean on a shared prop, which someone has been sawing for firewood.
  - An open drain runs down the middle, a different colour every hour.
  - Half the doors bear a bailiff's seal. Smoke rises from those chimneys too.
  - Old mansions have been cut into lodgings, with washing strung from the gargoyles.
  - The upper floors jut so close that neighbours pass the salt across.
  - Turf-roofed cottages line a cart track. The goats are on the roofs.
  - It is all steps, with a rope for a handrail and a bench for the winded.
  - The houses are built into the arches of a dry aqueduct.
  - Plain brick terraces face each other, every doorstep scrubbed but one.
  - The cobbles are old gravestones, some laid face up.
  - A stream splits the street, and each house has its own little drawbridge.
  - Fresh paint and scaffolding are everywhere. Money arrived here lately, and all at once.
  - Wisteria roofs the whole street, and petals lie unswept at one gate.
  - A tiled arcade keeps off the rain, and a beadle keeps off the poor.
  - Rival families have added floor after floor, each to spoil the other's view.
  - Straw has been laid on the road so that wheels won't wake the residents.
  - Long garden walls show you only treetops, and a peacock looking down.
  - White marble is lit by heatless flames. Even the boot scrapers have a coat of arms.
