title: Disturbance by District
about: Trouble that suits the district you are in.
by: district
rows:
  adventurers: "{roll settlement/disturbance/adventurers}"
  arcane: "{roll settlement/disturbance/arcane}"
  artisan: "{roll settlement/disturbance/artisan}"
  commerce: "{roll settlement/disturbance/commerce}"
  commodities: "{roll settlement/disturbance/commodities}"
  divine: "{roll settlement/disturbance/divine}"
  entertainment: "{roll settlement/disturbance/entertainment}"
  government: "{roll settlement/disturbance/government}"
  hospitality: "{roll settlement/disturbance/hospitality}"
  military: "{roll settlement/disturbance/military}"
  services: "{roll settlement/disturbance/services}"
  scribes: "{roll settlement/disturbance/scribes}"
  smiths: "{roll settlement/disturbance/smiths}"
  residential: "{roll settlement/disturbance/residential}"
