title: Undead Lairs
about: Where the dead refuse to lie down.
dice: d12
rows:
  - "A family vault, with the relatives propped up for meetings. {link dungeon/room | Enter the first room}"
  - "A starved fortress whose garrison still lowers baskets for food. {link castle/approach | Approach the walls}"
  - "A drowned village that opens for business at low tide. {link settlement/whole | Visit the settlement}"
  - "Salt workings where nothing has ever rotted. {link cavern/start | Enter the caves}"
  - "An ossuary whose bones are being sorted into regiments. {link dungeon/passage | Take the first passage}"
  - "An inn that burned down, and is back on wet nights. {link settlement/merchants/hospitality | See what it was}"
  - "A tower of unburied dead, shunned by the vultures. {link castle/tower | Enter the tower}"
  - "A peat bog where a king was staked down, not firmly enough. {link wilderness/terrain | See the country}"
  - "The old street beneath the present one, bricked up with its tenants. {link settlement/street | Walk the first street}"
  - "An expedition's last camp, just short of the summit. {link wilderness/terrain | See the country}"
  - "A school of anatomy, now run by the specimens. {link dungeon/door | Try the door}"
  - "A castle with every window painted over, and a view painted on. {link castle/approach | Approach the walls}"
