title: Age of the News
about: When word comes from far away, roll for how long ago the thing happened.
dice: d20
rows:
  1-2: today
  3-4: yesterday
  5-8: "{2d3 + 1} days ago"
  9-12: "{one of: a week | two weeks} ago"
  13-14: "{d2 + 2} weeks ago"
  15-16: "{one of: a month | two months} ago"
  17-18: "{d3 + 2} months ago"
  19-20: "{2d4 + 4} months ago"
