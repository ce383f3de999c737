- name: Javelin of Lightning
  type: weapon (javelin)
  rarity: uncommon
  text: A magic javelin, even when its bolt is spent. Thrown with its command word, it flies as lightning at a target within 120 ft.
  actions:
    - name: Bolt
      uses: 1/day
      targets: all in a 5 ft. wide line between you and the target
      save: { dc: 13, ability: dex, damage: 4d6 lightning, half: yes }
      text: Then make a ranged weapon attack on the target, for an extra 4d6 lightning on a hit. Back at dawn.
