title: Elk's Blessings
about: Choose or roll. A blessing lasts 10 days.
rows:
  - '**Antler.** Your weapon hits deal an extra d6 radiant damage to undead and plants.'
  - '**Winter Coat.** Lichen covers your shoulders. Add 1 to your AC and saving throws.'
  - '**Long Stride.** Your speed rises by 10 ft., and undergrowth parts for you.'
  - '**Deep Breath.** You sleep like a calf. Wake each day with 10 temporary hit points.'
  - '**Still Water.** Add your Wisdom modifier again whenever your spell heals someone.'
  - '**Pricked Ears.** The fence hums before trouble. You always go first in a fight.'
