place:
  label: Place
  values: [dungeon, wilderness, urban]
cr:
  label: CR of the last foe
  values: [0, 1/8, 1/4, 1/2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 30]
  default: 1/4
crawl:
  label: Crawl
  values: [full, simplified]
