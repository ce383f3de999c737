title: Monster Tactics
about: Roll each round for each kind of monster. It takes the first option that it can use.
dice: d100
modifier: menace
rows:
  1-10: "**Position.** It moves to wherever it can hurt you most, such as your flank, and attacks. It Dashes only if it cannot reach you and has no ranged attack."
  11-25: "**Gang up.** It shoves its target prone, if an ally or its own bonus attack can follow up. If not, it Helps an ally. Failing that, it attacks, or Dashes into reach."
  26-40: "**Change of attack.** It uses its weaker attack or a lesser feature. If it has only one attack, it uses that."
  41-60:
    text: "**Charge.** It closes on the nearest foe with its strongest attack. If that cannot reach, it uses one that can. Failing that, it Dashes closer."
    tags: [names its target]
  61-80: "**Unleash.** It uses its deadliest spell, breath or feature. If it has none ready, it shoots from cover, so long as that provokes no opportunity attack. Failing that, it attacks."
  81-90: "**Fall back.** It backs off at full speed and makes a ranged attack, even if that provokes opportunity attacks. With no ranged attack, it Dodges."
  91-95: "**Waver.** {if menace >= 30: it Dashes away, whatever opportunity attacks that provokes. | it heals, hides or uses another defence. If it has none, it backs off and shoots. Failing that, it does nothing.}"
  96-100: "**Break.** A humanoid under a fifth of its hit points surrenders. Otherwise, any monster under half flees. If neither holds, it shoots from cover. With no ranged attack, it attacks in melee."
