title: Rivers and Lava
about: Which way it runs, in a tunnel that has one.
dice: d2
rows:
  1: across your path
  2:
    text: alongside you
    tags: [alongside]
