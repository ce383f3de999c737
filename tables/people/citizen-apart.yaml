title: Mixed Citizens
about: A citizen made from five separate rolls, for when the hundred start to look familiar.
steps:
  Name: "{roll settlement/citizen, column Name}"
  Folk: "{roll settlement/citizen, column Folk}"
  Trade: "{roll settlement/citizen, column Trade}"
  Mark: "{roll settlement/citizen, column Mark}"
  Doing: "{roll settlement/citizen, column Doing}"
