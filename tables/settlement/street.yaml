title: Next Street
about: Roll for each stretch of street, and draw it as you go.
dice: d10
columns: [Ahead, Street, Onward]
rows:
  1:
    tags: [forward]
    text:
      - "**Straight on** for {(d4 + 2) x 30} ft. {30%: An {link settlement/alleyway | alley} opens on the {d4: 1-2 left{set alley_side = left} | 3-4 right{set alley_side = right}}.}"
      - "{roll settlement/street-description} {roll settlement/street-activity}"
      - "{link settlement/street | Walk on}."
  2:
    tags: [junction, forward, left, ahead, right]
    text:
      - "**Crossroads,** after {(d4 + 2) x 30} ft. {30%: An {link settlement/alleyway | alley} opens on the {d4: 1-2 left{set alley_side = left} | 3-4 right{set alley_side = right}}.}"
      - "{roll settlement/street-description} {roll settlement/street-activity}"
      - "{link settlement/street | Pick a way}."
  3:
    tags: [junction, forward, left, ahead]
    text:
      - "**Side street on the left,** after {(d4 + 1) x 30} ft. {50%: {roll settlement/street-event}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, without Event}"
      - "{link settlement/street | Turn or keep on}."
  4:
    tags: [junction, forward, ahead, right]
    text:
      - "**Side street on the right,** after {(d4 + 1) x 30} ft. {50%: {roll settlement/street-event}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, without Event}"
      - "{link settlement/street | Turn or keep on}."
  5:
    tags: [junction, forward, left, right]
    text:
      - "**T-junction,** after {(d6 + 2) x 30} ft. {50%: {roll settlement/street-event}} {10%: {roll encounters/urban}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, column Crowd}"
      - "{link settlement/street | Go left or right}."
  6:
    tags: [forward, left]
    text:
      - "**Left bend,** a right angle at most, after {d4 x 30} ft. {40%: {roll settlement/street-event}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, without Event}"
      - "{link settlement/street | Round the bend}."
  7:
    tags: [forward, right]
    text:
      - "**Right bend,** a right angle at most, after {d4 x 30} ft. {40%: {roll settlement/street-event}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, without Event}"
      - "{link settlement/street | Round the bend}."
  8:
    tags: [forward]
    text:
      - "**Landmark,** after {d10 x 30} ft. {roll settlement/landmark}"
      - "{roll settlement/street-description} {roll settlement/street-activity}"
      - "{link settlement/street | Walk on}."
  9:
    tags: [dead end]
    text:
      - "**Dead end.** {30%: {roll settlement/landmark} | It stops at {d6: 1-2 the outer wall{set dead_end = wall} | 3-4 somebody's home{set dead_end = home} | 5-6 {roll settlement/merchant-here | a merchant}{set dead_end = merchant}}.}"
      - "{roll settlement/street-description} {roll settlement/street-activity}"
      - "{link settlement/street | Go back and try another way}."
  10:
    tags: [junction, square, left, ahead, right]
    text:
      - "**Open ground.** You come out into {d4: 1-2 {link settlement/market-square | a market square} | 3-4 {link settlement/public-square | a public square}}. {80%: It has {link settlement/landmark | a landmark}.} {50%: {roll settlement/street-event}}"
      - "{roll settlement/street-description} {roll settlement/street-activity, without Event}"
      - "{link settlement/street | Leave by any side}."
