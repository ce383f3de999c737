title: Realm Foes
about: The monsters for a Realm Crawl fight whose difficulty you have rolled.
by: difficulty
column_by: heroes
columns: [1, 2]
rows:
  easy: ["{roll fights/one-hero/easy}", "{roll fights/two-heroes/easy}"]
  medium: ["{roll fights/one-hero/medium}", "{roll fights/two-heroes/medium}"]
  hard: ["{roll fights/one-hero/hard}", "{roll fights/two-heroes/hard}"]
  deadly: ["{roll fights/one-hero/deadly}", "{roll fights/two-heroes/deadly}"]
