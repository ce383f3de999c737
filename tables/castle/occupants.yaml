title: Castle Room Occupants
about: Roll in each room to learn who or what is in it.
by: castle_state
rows:
  inhabited: "{roll castle/household}"
  abandoned: "{roll 6d12/elements, area = standard room | The six elements, for a standard room}"
