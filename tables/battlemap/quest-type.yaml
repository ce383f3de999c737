title: Quest Type
about: What brings two heroes to this map. Every finished quest is worth a level.
dice: d4
columns: [Quest, Last room, Reward]
rows:
  1:
    text:
      - "**Fetch.** Bring back something lost or stolen."
      - "The prize is guarded by {link battlemap/boss | a boss} or by {link traps/dungeon, +20 | a trap at +20}, as you choose."
      - "{link treasure/hoard, +40, cr = level | A hoard at +40}"
    tags: [trap or boss]
  2:
    - "**Kill the tyrant.** End a villain or monster that has had its way too long."
    - "{link villain/whole | The tyrant} waits there as {link battlemap/boss | the boss}."
    - "{link treasure/hoard, cr = level | A hoard}"
  3:
    text:
      - "**Rescue.** Bring a captive out alive."
      - "{link villain/whole | The captor} is {link battlemap/boss | the boss}."
      - "{link treasure/hoard, cr = level | A hoard}, and {level * 200} gp from those who wanted the captive back."
    tags: [reward]
  4:
    - "**Clear the dungeon.** Choose one kind of monster and leave none."
    - "The worst of them make their stand as {link battlemap/boss | the boss}."
    - "{link treasure/hoard, cr = level | A hoard}"
