title: Whole Settlement
about: A place to arrive at, with its name, size, people, ruler and districts.
steps:
  Name: "{roll settlement/name}"
  Size: "{roll settlement/size}"
  People: "{roll settlement/demographics}"
  Rule: "{roll settlement/rule}"
  Districts: "{roll settlement/district-count} {if district_count > 3: {roll settlement/other-districts}}"
