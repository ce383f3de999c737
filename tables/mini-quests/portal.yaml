title: Portal
about: A portal is one square wide unless it says otherwise.
dice: d20
rows:
  1-8: { text: a wooden door, tags: [door] }
  9-12: { text: 'double doors, two squares wide', tags: [door, wide] }
  13-14: { text: a curtain that blocks sight even after you pass, tags: [door] }
  15-16: { text: 'a stuck door, so loud that monsters beyond start Aware', tags: [door, loud] }
  17: { text: 'a portcullis, two squares wide, that one figure must hold up', tags: [door, wide, bars] }
  18: { text: 'a needle-trapped door (the opener saves, DC 13, or takes 5 damage)', tags: [door] }
  19: { text: a sliding panel (+2 on your attacks in the first round beyond), tags: [door] }
  20: { text: a stairwell down, tags: [stairs] }
