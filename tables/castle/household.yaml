title: The Castle Household
about: Who you walk in on, when you would rather roll than ask the Oracle.
dice: d20
rows:
  1-8: Nobody, for the next {d10} minute(s).
  9: A page, asleep, who will do a lot to keep that quiet.
  10: Two maids, who stop talking just too late. {link people/rumour | What you overhear}
  11: The steward, who takes you for the person sent about the drains.
  12-13: "{d4 + 1} guards on their round. Explain yourself with a DC {11 + tier} Deception or Persuasion check, or be marched to the gate."
  14: The heir, aged six, who appoints you a horse.
  15: An envoy, pressing a key into a lump of wax.
  16: The dowager, who misses nothing and is extremely bored.
  17: An old wolfhound. It will bay unless it is fed.
  18: The chaplain and the captain, who spring apart.
  19: A guest with business of their own. {link people/npc | See who}
  20: The ruler of the castle, alone and not dressed for visitors.
