title: Placement
about: The square of the group's costliest figure, as you see its tile on coming in. The rest stand as near to it as they can.
dice: d10
rows:
  - In the near left corner.
  - In the near right corner.
  - Halfway along the left wall.
  - Halfway along the right wall.
  - In the centre.
  - In the far left corner.
  - In the far right corner.
  - In the middle of the far wall.
  - Beside a portal, or else in the centre.
  - In the square hardest to see from your door.
