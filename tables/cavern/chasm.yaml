title: Chasms
about: How wide and deep a chasm is, and whether there is any reason to cross it.
dice: d10
rows:
  1-2: "**A drop** of {d6 x 10} ft., and {d10 x 10 as cavern_gap} ft. wide. {roll cavern/chasm-floor} {50%: {link cavern/tunnel | the tunnel goes on across the gap} | the far side is blank rock}"
  3-4: "**A long drop** of {d10 x 10} ft., and {d10 x 10 as cavern_gap} ft. wide. {roll cavern/chasm-floor} {50%: {link cavern/tunnel | the tunnel goes on across the gap} | the far side is blank rock}"
  5-6: "**A plunge** of {d20 x 10} ft., and {d10 x 10 as cavern_gap} ft. wide. {roll cavern/chasm-floor} {50%: {link cavern/tunnel | the tunnel goes on across the gap} | the far side is blank rock}"
  7-8: "**No bottom** that even darkvision can find, and {d10 x 10 as cavern_gap} ft. wide. Along the brink you may {link d2 x cavern/feature | look for d2 features}. {50%: {link cavern/tunnel | the tunnel goes on across the gap} | the far side is blank rock}"
  9: "**Partway up the wall** of a chasm {d10 x 10 as cavern_gap} ft. wide. It falls {d10 x 10} ft. and rises {d10 x 10} ft., with holds for an Athletics check. Overhead you see {roll cavern/overhead | what lies above}. You may {link d4 x cavern/feature | look for d4 features}. {50%: {link cavern/tunnel | the tunnel goes on across the gap} | the far side is blank rock}"
  10: "**On the floor** of a chasm {d10 x 10 as cavern_gap} ft. wide, whose walls rise {d20 x 10} ft. Climb out with an Athletics check, or {link cavern/tunnel | follow it as a tunnel}."
