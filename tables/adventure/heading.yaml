title: Headings
about: A way to go on a hex map.
dice: d6
rows:
  - north{set adventure_heading = north}
  - north-east{set adventure_heading = north-east}
  - south-east{set adventure_heading = south-east}
  - south{set adventure_heading = south}
  - south-west{set adventure_heading = south-west}
  - north-west{set adventure_heading = north-west}
