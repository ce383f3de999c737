- name: Vampiric Touch
  level: 3
  school: necromancy
  classes: [warlock, wizard]
  time: 1 action
  range: self
  components: V, S
  duration: 1 minute
  again: yes
  concentration: yes
  attack: melee
  damage: 3d6 necrotic
  text: You heal half the necrotic damage dealt. An action on each later turn attacks again.
  grows: 1d6

- name: Vicious Mockery
  level: 0
  school: enchantment
  classes: [bard]
  time: 1 action
  range: 60 ft.
  components: V
  duration: instant
  targets: a creature that you see, who hears you
  save: { ability: wis, damage: 1d4 psychic, fail: disadvantage on its next attack before its next turn ends }
  text: It does not have to understand you.
  grows: 1d4
