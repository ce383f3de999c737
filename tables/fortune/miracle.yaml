title: Miracles
about: The kind of good fortune that people tell their grandchildren about.
dice: d20
rows:
  - "**Not Your Hour.** Three women stop their spinning to look at you, and the eldest ties a knot in the thread. The next time that you die, you wake at dawn, somewhere safe, with 1 hit point."
  - "**Ship Comes In.** A vessel given up for lost has docked, low in the water. The share that you once took in place of wages is worth {level x 200} gp."
  - "**Alive After All.** Someone you mourned walks into your camp, thin and sunburnt, and asks what is for breakfast. They know a way into your enemy's stronghold."
  - "**The Plough Turns It Up.** A farmer has carried it for nine days, because your name is engraved on it. {roll items/magic/any}"
  - "**Change of Heart.** Your enemy's most trusted servant kneels in the road and hands you a ring of keys. Ask three questions, and get three true answers."
  - "**The Spring.** Water breaks from the ground where you slept. Today it ends any curse, disease or exhaustion. Three flasks of it will keep, each as a *potion of greater healing*."
  - "**Clean Slate.** Lightning has struck one cabinet in one office. Every debt, warrant and accusation against you is ash, and the clerks take it as a sign."
  - "**A Door of Your Own.** A hermit's tower has chosen you, and moves in the night to stand a mile from the nearest town. It is dry and furnished, and opens to nobody else."
  - "**Forty Years in a Night.** You dream a whole apprenticeship, and wake with the calluses. Gain proficiency in one skill and one tool, for good."
  - "**The Griffon's Debt.** The half-drowned kitten that you once pulled from a millrace was no kitten. A **griffon** now comes to your whistle under open sky, and carries you for one day in seven."
  - "**Peace.** The worst war or feud that you know of ended {roll fortune/news-delay | some time ago}, over something you said in a tavern. Both sides will house you, and each owes you one great favour."
  - "**Star in the Porridge.** It fell hissing into the pot, and you had swallowed it before you thought. Raise one ability score by 1, to a maximum of 20."
  - "**They All Came.** The people you have helped have been comparing stories. Once, when you send word, {2d6 + 6} of them arrive within a day, armed as **guards**."
  - "**The Right Words.** The person you wronged worst writes to forgive you, and means it. Gain inspiration each dawn until this quest ends."
  - "**Rain at Last.** It begins as you enter a parched district, and they will not hear of coincidence. You never pay for bed or board there again, and they send {level x 10} gp each month."
  - "**The Fox's Wedding.** You stood aside for a very small procession, and bared your head. The bride sends two gifts. {roll 2 x fortune/boon, different}"
  - "**Waking Steel.** Your oldest weapon or spellcasting focus clears its throat. It gives +1 to your attack rolls with it, to a maximum of +3, counts as magical, and has been wanting to mention a few things."
  - "**The Cliff Falls.** A rockslide misses you by a yard, and lays open a vault whose guardians crumbled long ago. {link treasure/hoard, +20, cr = level | Roll a hoard at +20, with your level as the CR}."
  - "**Seven Leagues.** A road that was not there yesterday starts at your feet. It brings your party by noon to any place on this plane that you can name. It waits until you want it, and works once."
  - "**Word Gets Round.** The last monster that you spared has told its kin. Choose a kind of creature that you have fought: they now greet you as a friend until you give them cause not to."
