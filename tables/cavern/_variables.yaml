cavern_width:
  label: Chamber width
  range: 20-120
  hidden: yes
cavern_exits:
  label: Exits
  range: 2-5
  hidden: yes
cavern_gap:
  label: Chasm width
  range: 10-100
  hidden: yes
