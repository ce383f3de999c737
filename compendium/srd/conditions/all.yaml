- name: Blinded
  aliases: [Blind]
  text: |-
    - You see nothing, and fail any check that needs sight.
    - You attack with disadvantage.
    - Attacks on you have advantage.

- name: Charmed
  text: |-
    - You cannot attack your charmer, or aim a harmful ability or magic at it.
    - Its social checks with you have advantage.

- name: Deafened
  aliases: [Deaf]
  text: You hear nothing, and fail any check that needs hearing.

- name: Exhaustion
  aliases: [Exhausted]
  text: |-
    Levels add up, and you suffer the effects of your level and every lower one.
    A long rest with food and drink removes one level. So does being brought back from death. At level 0 the condition ends.
  tables:
    - title: Levels
      rows:
        1: Your ability checks have disadvantage.
        2: Half speed.
        3: Your attacks and saves have disadvantage.
        4: Half your HP maximum.
        5: Speed 0.
        6: You die.

- name: Frightened
  aliases: [Afraid]
  text: |-
    - While what you fear is in your line of sight, your attacks and ability checks have disadvantage.
    - Seen or not, you cannot choose to move nearer to it.

- name: Grappled
  text: |-
    - Speed 0, whatever your bonuses.
    - To escape, spend an action on Athletics or Acrobatics, against the escape DC or else the grappler's Athletics.
    - It also ends if the grappler lets go or is incapacitated (unable to take actions or reactions), or if something moves you out of reach of what holds you.

- name: Incapacitated
  text: |-
    - No actions, bonus actions or reactions.
    - Your concentration ends, and so does any grapple that you hold.
    - Attempts to grapple or shove you succeed with no roll.

- name: Invisible
  text: |-
    - Only magic or a special sense can see you.
    - You count as heavily obscured, so you can always try to hide. Noise and tracks can still give away where you are.
    - You attack with advantage.
    - Attacks on you have disadvantage.

- name: Paralyzed
  aliases: [Paralysed]
  text: |-
    - Incapacitated: no actions, bonus actions or reactions. Your concentration ends, and so does any grapple that you hold.
    - You cannot move or speak.
    - You fail Str and Dex saves, and cannot resist a grapple or shove.
    - Attacks on you have advantage, and any hit from within 5 ft. is a critical.

- name: Petrified
  text: |-
    - You and your nonmagical belongings turn to stone, or some other lifeless solid. You weigh ten times as much, and do not age.
    - Incapacitated: no actions, bonus actions or reactions. Your concentration ends, and so does any grapple that you hold.
    - You cannot move or speak, and notice nothing.
    - You fail Str and Dex saves, and cannot resist a grapple or shove.
    - Attacks on you have advantage, but you resist all damage.
    - You are immune to poison and disease. Any that you already had is paused, not cured.

- name: Poisoned
  text: Your attacks and ability checks have disadvantage.

- name: Prone
  text: |-
    - You attack with disadvantage.
    - Attacks on you have advantage from within 5 ft., and disadvantage from further off.
    - You can only crawl: each foot costs 1 ft. more.
    - Standing up ends it, and costs half your speed. You cannot stand with speed 0, or with too little movement left.

- name: Restrained
  text: |-
    - Speed 0, whatever your bonuses.
    - Your attacks and Dex saves have disadvantage.
    - Attacks on you have advantage.

- name: Stunned
  text: |-
    - Incapacitated: no actions, bonus actions or reactions. Your concentration ends, and so does any grapple that you hold.
    - You cannot move, and can barely get words out.
    - You fail Str and Dex saves, and cannot resist a grapple or shove.
    - Attacks on you have advantage.

- name: Unconscious
  text: |-
    - Incapacitated: no actions, bonus actions or reactions. Your concentration ends, and so does any grapple that you hold.
    - You fall prone and let go of what you hold. You cannot move or speak, and notice nothing.
    - You fail Str and Dex saves, and cannot resist a grapple or shove.
    - Attacks on you have advantage, and any hit from within 5 ft. is a critical. From further off, your being prone cancels the advantage.
