title: Merchant Quality
about: Roll once for each shop. Bigger settlements keep better ones.
dice: d20
column_by: settlement_size
columns: [encampment, hamlet, village, town, city, metropolis]
rows:
  1-2: ["Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}"]
  3: ["Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Poor{set merchant_quality = poor}"]
  4: ["Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}"]
  5: ["Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}"]
  6: ["Atrocious{set merchant_quality = atrocious}", "Atrocious{set merchant_quality = atrocious}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}"]
  7: ["Atrocious{set merchant_quality = atrocious}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Fair{set merchant_quality = fair}"]
  8: ["Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}"]
  9: ["Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}"]
  10: ["Poor{set merchant_quality = poor}", "Poor{set merchant_quality = poor}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}"]
  11: ["Poor{set merchant_quality = poor}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}"]
  12: ["Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Good{set merchant_quality = good}"]
  13: ["Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}"]
  14: ["Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}"]
  15: ["Fair{set merchant_quality = fair}", "Fair{set merchant_quality = fair}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Excellent{set merchant_quality = excellent}"]
  16: ["Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}"]
  17: ["Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}"]
  18: ["Good{set merchant_quality = good}", "Good{set merchant_quality = good}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}"]
  19: ["Good{set merchant_quality = good}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}"]
  20: ["Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}", "Excellent{set merchant_quality = excellent}"]
