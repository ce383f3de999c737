title: Armour for Sale
about: What an armourer has ready to wear.
dice: d10
columns: [Item, Price]
rows:
  - [Padded Armour, 5 gp]
  - [Leather Armour, 10 gp]
  - [Shield, 10 gp]
  - [Studded Leather Armour, 45 gp]
  - [Chain Shirt, 50 gp]
  - [Scale Mail, 50 gp]
  - [Chain Mail, 75 gp]
  - [Splint Armour, 200 gp]
  - ["Steel skullcap (makes one critical hit on you a plain hit, then splits)", 30 gp]
  - [Lamp bracket (holds a lantern on your shield), 3 gp]
