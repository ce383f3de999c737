title: Resisted Damage Types
about: What a potion, ring or armor of resistance protects you from.
dice: d10
rows: [acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
