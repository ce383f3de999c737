title: Ways Out of a Chamber
about: Counts a chamber's exits and says where every one of them leads.
steps:
  Exits: "There are {roll cavern/exits, column Exits | 2 to 5} exits, counting the way you came in."
  Onward: "You can go on to {roll (cavern_exits - 1) x cavern/exits, column Leads to | whatever you roll for each of the others}."
