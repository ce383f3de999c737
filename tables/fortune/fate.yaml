title: Fate
about: Roll for each hero every morning, to see whether life catches up with them.
dice: d100
rows:
  1-2: "**A cataclysm.** {roll fortune/cataclysm}"
  3-49: Nothing happens.
  50-52: "**A life event.** {roll fortune/life-event}"
  53-98: Nothing happens.
  99-100: "**A miracle.** {roll fortune/miracle}"
