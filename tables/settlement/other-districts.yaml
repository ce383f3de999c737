title: Remaining Districts
about: Fills out a settlement's list, once you have rolled its number of districts.
by: settlement_size
rows:
  encampment, hamlet: There are no others.
  village: "{if district_count > 3: It also has {roll (district_count - 3) x settlement/village-district, different | one Extra Village District for each above 3, no two alike}. | There are no others.}"
  town: "{if district_count > 6: It also has {roll (district_count - 6) x settlement/town-district, different | one Extra Town District for each above 6, no two alike}. | There are no others.}"
  city, metropolis: "{link settlement/district | Roll a district} whenever you cross into a new one."
