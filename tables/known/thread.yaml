title: An Open Thread
about: Roll on your own list of open threads, with any die that has enough sides. With none open, roll a new one here.
dice: d12
rows:
  - "the tax cart that never reached {roll settlement/name | the next town}"
  - "a reward of {tier * 50} gp for a missing surveyor"
  - "the lights that move on the ridge after midnight"
  - "a well that has begun to run warm"
  - "the feud between two families of ferrymen"
  - "a stranger who has been asking for you by name"
  - "three graves opened in one week"
  - "the bad silver that is turning up in every market"
  - "a prisoner's escape from a locked cell"
  - "the company of soldiers that has marched off unpaid"
  - "a shrine whose saint has been turned to face the wall"
  - "the sickness that takes only horses"
