title: Dungeon Traps
about: Roll once for each column. If your Perception meets the Notice DC, you can avoid or disarm the trap. If not, make whichever save fits it.
dice: d100
columns: [Trap, Notice, Save or disarm, Damage]
read: apart
rows:
  1-6: ["Poison darts, from the mouths of a carved choir", DC 11, DC 10, "{(level - 3, min 1)d6}"]
  7-12: ["A collapsing roof, held up by the door you just opened", DC 11, DC 10, "{(level - 2, min 1)d6}"]
  13-19: ["An open pit, just past a blind corner", DC 11, DC 11, "{(level - 1, min 1)d6}"]
  20-26: ["A hidden pit under painted canvas", DC 11, DC 12, "{(level - 1, min 1)d6}"]
  27-32: ["A pit whose lid locks over you", DC 11, DC 12, "{(level)d6}"]
  33-38: ["A spiked pit, with an earlier visitor in it", DC 12, DC 13, "{(level)d6}"]
  39-44: ["A stone sphere, rolling down the worn groove you stand in", DC 12, DC 14, "{(level)d6}"]
  45-50: ["A scything blade at knee height", DC 13, DC 14, "{(level + 1)d6}"]
  51-56: ["A glyph that bursts with {d4: 1 fire | 2 cold | 3 force | 4 lightning}", DC 14, DC 15, "{(level + 1)d6}"]
  57-63: ["Magic missiles, from a statue's pointing finger", DC 14, DC 15, "{(level + 1)d6}"]
  64-69: ["Poison gas or an acid spray, hissing from the keyhole", DC 15, DC 16, "{(level + 1)d6}"]
  70-76: ["The doors seal, and the room starts to flood", DC 15, DC 16, "{(level + 2)d6}"]
  77-82: ["The walls grind inward", DC 16, DC 17, "{(level + 2)d6}"]
  83-88: ["Spears, up through the gaps in the flagstones", DC 17, DC 18, "{(level + 2)d6}"]
  89-93: ["A spiked grate drops from the dark overhead", DC 17, DC 19, "{(level * 1.5, round up)d6}"]
  94-100: ["A trapdoor, over snakes or acid", DC 18, DC 20, "{(level * 2)d6}"]
