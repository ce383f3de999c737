title: Above a Chasm
about: What you see overhead, when a tunnel comes out partway up the wall.
dice: d10
rows:
  1-3: open sky
  4-6: "ledges, with {link cavern/tunnel | tunnels} leading off them"
  7-8: only more rock, as far as you can tell
  9-10: the burrows or buildings of a colony
