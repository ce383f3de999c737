title: Cavern Tunnels
about: Roll for each new stretch of tunnel, and swap left for right whenever the map needs it.
dice: d20
rows:
  1:
    text: "**Winding** for 40 ft., with blind corners. {20%: an ambush. {roll fights/encounter, place = dungeon | Roll a fight}} {link cavern/tunnel | Go on}"
    tags: [winding, forward 40]
  2:
    text: "**Cave-in.** Turn back to the last branch, or {link cavern/rubble | dig}."
    tags: [dead end]
  3:
    text: "**Branch on the right** after 30 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 30, branch right, forward 10]
  4:
    text: "**Sinkhole** from wall to wall, with 10 ft. of tunnel beyond. Turn back, or make a DC 15 Athletics or Acrobatics check. **Success:** {link cavern/tunnel | go on}. **Failure:** take (d6 + 1)d6 falling damage and {link cavern/below | see where you land}."
    tags: [sinkhole, forward 10]
  5:
    text: "**Straight** for 20 ft., to a chamber. {50%: {roll cavern/feature | a feature}} {link cavern/chamber | Enter the chamber}"
    tags: [forward 20, chamber]
  6:
    text: "**Branch on the left** after 30 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 30, branch left, forward 10]
  7:
    text: "**Downhill** for 20 ft. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [slope down, forward 20]
  8:
    text: "**River,** {roll cavern/flow | across your path or alongside you}. {35%: {roll fights/encounter, place = dungeon | a fight}} {link cavern/tunnel | Go on}"
    tags: [river]
  9:
    text: "**Lava,** flowing {roll cavern/flow | across your path or alongside you}. {25%: {roll fights/encounter, place = dungeon | a fight}} {link cavern/tunnel | Go on}"
    tags: [lava]
  10:
    text: "**Bend to the left** of 45 degrees after 20 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 20, turn -45, forward 10]
  11:
    text: "**Bend to the right** of 45 degrees after 20 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 20, turn 45, forward 10]
  12:
    text: "**Hairpin** to the {roll cavern/hairpin | left or right}. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [hairpin]
  13:
    text: "**Square turn to the left** after 20 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 20, turn -90, forward 10]
  14:
    text: "**Square turn to the right** after 20 ft., then 10 ft. more. {50%: {roll cavern/feature | a feature}} {link cavern/tunnel | Go on}"
    tags: [forward 20, turn 90, forward 10]
  15:
    text: "**Chasm,** cutting the tunnel in two. {link cavern/chasm | Look over the edge}"
    tags: [chasm]
  16-19:
    text: "**Chamber.** The walls draw back. {link cavern/chamber | Enter the chamber}"
    tags: [chamber]
  20:
    text: "**Natural stairs,** going down. {50%: {roll cavern/feature | a feature}} {roll cavern/below}"
    tags: [stairs down]
