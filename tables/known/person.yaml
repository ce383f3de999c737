title: Someone You Know
about: Roll on your own list of people, with any die that has enough sides. With nobody on it, you meet someone new.
rows:
  - "{roll people/name | a stranger} the {roll people/job | of some trade}"
