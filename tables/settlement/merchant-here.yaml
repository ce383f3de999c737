title: Merchant by District
about: A business that suits the district you are in.
by: district
rows:
  adventurers: "{roll settlement/merchants/adventurers}"
  arcane: "{roll settlement/merchants/arcane}"
  artisan: "{roll settlement/merchants/artisan}"
  commerce: "{roll settlement/merchants/commerce}"
  commodities: "{roll settlement/merchants/commodities}"
  divine: "{roll settlement/merchants/divine}"
  entertainment: "{roll settlement/merchants/entertainment}"
  government: "{roll settlement/merchants/government}"
  hospitality: "{roll settlement/merchants/hospitality}"
  military: "{roll settlement/merchants/military}"
  services: "{roll settlement/merchants/services}"
  scribes: "{roll settlement/merchants/scribes}"
  smiths: "{roll settlement/merchants/smiths}"
  residential: "{roll settlement/merchants/residential}"
