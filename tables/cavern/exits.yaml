title: Cavern Exits
about: Roll once for the number of exits, counting the way you came in, then once for where each of the others leads.
dice: d100
columns: [Exits, Leads to]
read: apart
rows:
  1-13: ["2{set cavern_exits = 2}", "{link cavern/tunnel | a tunnel}"]
  14-24: ["2{set cavern_exits = 2}", "{link cavern/chamber | a chamber}"]
  25: ["2{set cavern_exits = 2}", "{link cavern/chasm | a chasm}"]
  26-38: ["3{set cavern_exits = 3}", "{link cavern/tunnel | a tunnel}"]
  39-49: ["3{set cavern_exits = 3}", "{link cavern/chamber | a chamber}"]
  50: ["3{set cavern_exits = 3}", "{link cavern/chasm | a chasm}"]
  51-63: ["4{set cavern_exits = 4}", "{link cavern/tunnel | a tunnel}"]
  64-74: ["4{set cavern_exits = 4}", "{link cavern/chamber | a chamber}"]
  75: ["4{set cavern_exits = 4}", "{link cavern/chasm | a chasm}"]
  76-88: ["5{set cavern_exits = 5}", "{link cavern/tunnel | a tunnel}"]
  89-99: ["5{set cavern_exits = 5}", "{link cavern/chamber | a chamber}"]
  100: ["5{set cavern_exits = 5}", "{link cavern/chasm | a chasm}"]
