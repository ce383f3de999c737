title: Monster Tactics
about: Roll each round for each kind of monster. It takes the first option that it can use.
dice: d100
modifier: menace
rows:
  1-10:
    text: "**Position.** It moves to wherever it can hurt you most, such as your flank, and attacks. It Dashes only if it cannot reach you and has no ranged attack."
    tags: [attacks]
  11-25:
    text: "**Gang up.** It shoves its target prone, if an ally or its own bonus attack can follow up. If not, it Helps an ally. Failing that, it attacks, or Dashes into reach."
    tags: [shoves, helps, attacks]
  26-40:
    text: "**Change of attack.** It uses its weaker attack or a lesser feature. If it has only one attack, it uses that."
    tags: [weaker attack]
  41-60:
    text: "**Charge.** It closes on the nearest foe with its strongest attack. If that cannot reach, it uses one that can. Failing that, it Dashes closer."
    tags: [names its target, strongest attack]
  61-80:
    text: "**Unleash.** It uses its deadliest spell, breath or feature. If it has none ready, it shoots from cover, so long as that provokes no opportunity attack. Failing that, it attacks."
    tags: [deadliest feature, shoots, attacks]
  81-90:
    text: "**Fall back.** It backs off at full speed and makes a ranged attack, even if that provokes opportunity attacks. With no ranged attack, it Dodges."
    tags: [shoots, dodges]
  91-95:
    text: "**Waver.** {if menace >= 30: it Dashes away, whatever opportunity attacks that provokes. | it heals, hides or uses another defence. If it has none, it backs off and shoots. Failing that, it does nothing.}"
    tags: [flees at 30, defends, shoots, waits]
  96-100:
    text: "**Break.** A humanoid under a fifth of its hit points surrenders. Otherwise, any monster under half flees. If neither holds, it shoots from cover. With no ranged attack, it attacks in melee."
    tags: [surrenders, flees if hurt, shoots, attacks]
