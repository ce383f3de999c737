title: Fights by Difficulty
about: A fight of the difficulty you choose, for one hero or two, with monsters that suit the place.
by: difficulty
column_by: heroes
columns: [1, 2]
rows:
  easy: ["**Easy fight:** {roll fights/one-hero/easy}", "**Easy fight:** {roll fights/two-heroes/easy}"]
  medium: ["**Medium fight:** {roll fights/one-hero/medium}", "**Medium fight:** {roll fights/two-heroes/medium}"]
  hard: ["**Hard fight:** {roll fights/one-hero/hard}", "**Hard fight:** {roll fights/two-heroes/hard}"]
  deadly: ["**Deadly fight:** {roll fights/one-hero/deadly}", "**Deadly fight:** {roll fights/two-heroes/deadly}"]
