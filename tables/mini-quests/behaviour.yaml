title: Aware Monster's Priorities
about: Ask in order, and stop at the first yes. The weakest enemy has the lowest AC, or on a tie the fewest hit points left.
by: aware_priority
columns: [Ask, If yes]
rows:
  1:
    - Is it next to two or more enemies?
    - '**Attack the weakest.** A spellcaster steps away and casts, unless the attacks of opportunity could kill it without a critical hit.'
  2:
    - Is it next to one enemy?
    - '**Attack that enemy.** A spellcaster steps away and casts, unless the attack of opportunity could kill it without a critical hit.'
  3:
    - Is an enemy within its melee reach?
    - '**Strike at reach.** It attacks without closing in.'
  4:
    - Can it see an enemy and shoot, cast or use a power on it, after one move at most?
    - '**Use what you fear most.** It raises a defence when first Aware, and summons before it attacks, placing the creature between you. With a move left, it takes cover, or closes in if that was its last shot.'
  5:
    - Has it a boosting spell or ability left?
    - '**Boost.** It strengthens itself or its allies.'
  6:
    - Can it charge an enemy?
    - '**Charge.** Given a choice, it takes the weakest.'
  7:
    - Can it reach an enemy in one move?
    - '**Move and attack** the weakest that it can reach.'
  8:
    - Does it know where an enemy is?
    - '**Rush.** It moves twice towards the weakest enemy.'
  9:
    - '-'
    - '**Hunt.** It moves twice, at its printed Speed, towards where the last attack came from.'
