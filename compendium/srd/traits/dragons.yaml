# What the true dragons share.
- name: Change Shape
  text: Magically becomes a humanoid or beast of its own CR or less, or itself again, as it does on dying. Its gear merges or is worn, as it likes. It keeps this action, Legendary Resistance, lair actions, HP, Hit Dice, Int, Wis, Cha, proficiencies, speech and alignment. All else is the form's, bar class features and legendary actions.
- { name: Detect, text: Makes a Perception check. }
- { name: Ice Walk, text: Crosses and climbs ice with no check. Ice and snow are not difficult terrain for it. }
