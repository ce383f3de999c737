title: Somewhere You Know
about: Roll on your own list of places, with any die that has enough sides. With none on it, you hear of a new one.
rows:
  - "{roll settlement/name | a place with a new name}"
