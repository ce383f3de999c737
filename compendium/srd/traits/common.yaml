# Traits that many monsters share. A monster gives only the name.
- { name: Amorphous, text: Fits through a 1-inch gap without squeezing. }
- { name: Amphibious, text: Breathes air and water. }
- { name: Blood Frenzy, when: attacks, text: Advantage on melee attacks against anything below its full HP. }
- { name: Devil's Sight, text: Its darkvision works in magical darkness. }
- { name: Echolocation, text: No blindsight while deafened. }
- { name: Flyby, when: acts, text: Flying out of reach provokes no opportunity attack. }
- { name: Immutable Form, when: saves, text: Nothing can alter its form. }
- { name: Keen Hearing, text: Advantage on Perception by hearing. }
- { name: Keen Hearing and Sight, text: Advantage on Perception by hearing or sight. }
- { name: Keen Hearing and Smell, text: Advantage on Perception by hearing or smell. }
- { name: Keen Sight, text: Advantage on Perception by sight. }
- { name: Keen Sight and Smell, text: Advantage on Perception by sight or smell. }
- { name: Keen Smell, text: Advantage on Perception by smell. }
- { name: Legendary Resistance, text: Turns a failed save into a success. }
- { name: Magic Resistance, text: Advantage on saves against spells and other magic. }
- { name: Magic Weapons, text: Its weapon attacks count as magical. }
- { name: Siege Monster, text: Double damage to objects and structures. }
- { name: Stone Camouflage, text: Advantage on Stealth to hide among rocks. }
- { name: Sure-Footed, wards: prone, text: Advantage on Str and Dex saves against being knocked prone. }
- { name: Water Breathing, text: Breathes only underwater. }
- { name: Web Walker, text: Webs do not hinder its movement. }
- name: Incorporeal Movement
  when: acts
  text: Passes through creatures and objects as difficult terrain. Takes 1d10 force if it ends its turn in an object.
- name: Pack Tactics
  when: attacks
  text: Advantage to hit a creature that has one of its allies, not incapacitated, within 5 ft.
- name: Spider Climb
  text: Climbs sheer surfaces and ceilings with no check.
- name: Sunlight Sensitivity
  when: attacks
  text: In sunlight, disadvantage on attacks and on Perception by sight.
- name: Swarm
  text: Can share a creature's space, and fits through any gap that one of its members could. Never regains HP or gains temporary HP.
- name: Web Sense
  text: While touching a web, knows just where everything else on that web is.
