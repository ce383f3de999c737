title: Street Activity
about: How busy a street is. Skip the chance of an event or an encounter if this street has had that chance already.
dice: d20
columns: [Crowd, Event, Encounter]
rows:
  1-2: ["**Deserted.** At this hour it shouldn't be. Ask the Oracle what emptied it.", "-", "-"]
  3-7: ["**Sleepy.** One or two people are about, with time to talk.", "-", "-"]
  8-14: ["**Steady.** People are at work or on errands.", "{25%: {roll settlement/street-event}}", "-"]
  15-17: ["**Lively.** Hawkers compete with a fiddler.", "{30%: {roll settlement/street-event}}", "-"]
  18-19: ["**Packed.** You get along with your elbows.", "{40%: {roll settlement/street-event}}", "{15%: {roll encounters/urban}}"]
  20: ["**A crush.** Something ahead has blocked the way or frightened the crowd.", "{60%: {roll settlement/street-event}}", "{25%: {roll encounters/urban}}"]
