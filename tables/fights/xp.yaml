# Written by `npx jiti scripts/fight-tables.ts` from src/games/fights/. Make changes there.
title: XP for a Small Party
about: One or two heroes earn what the monsters are worth. The adjusted figure only measures the danger.
by: foe_count
rows:
  1: "= {their_total} XP ({their_total x 3 / 2} adjusted)"
  2: "= {their_total} XP ({their_total x 2} adjusted)"
  3-6: "= {their_total} XP ({their_total x 5 / 2} adjusted)"
  7-10: "= {their_total} XP ({their_total x 3} adjusted)"
  11-14: "= {their_total} XP ({their_total x 4} adjusted)"
  15+: "= {their_total} XP ({their_total x 5} adjusted)"
