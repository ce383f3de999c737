title: Cataclysms
about: A blow that changes a hero's life. Each leaves something to be done about it.
dice: d20
rows:
  - "**Declared Dead.** A court has accepted a body as yours. Your heirs have sold everything, and no contract that you sign is good until you prove who was buried."
  - "**The Wrong One.** Proof reaches you that someone you killed or handed to the law was innocent. Their daughter sent it. She asks only what you mean to do."
  - "**Under the Lake.** A lord has dammed the valley where you grew up. The water reaches the rooftops in {2d6 + 6} days, and the old people refuse to leave."
  - "**Your Teacher's New Master.** The one who trained you has gone over to your enemy, and told them everything. That enemy's lieutenants have advantage on initiative against you until you face your teacher."
  - "**Bad Coin.** The crown's mint has been cutting gold with lead, and this morning everyone knows. Your coins lose half their worth. The master of the mint has fled with the difference."
  - "**You Left It Open.** Something followed you out of the last ruin that you explored. It has emptied two farms, and is working along your route, one night's lodging at a time."
  - "**Promised at Birth.** A hag presents a contract with your parent's thumbprint on it. You are hers in {2d4 x 10} days, unless you find the flaw or something that she wants more."
  - "**The Empty Altars.** Every temple's lamp went out at midnight. No priest for a hundred miles will sell a cure or raise the dead. One novice saw who walked out carrying the flame."
  - "**No Spring.** Snow falls, whatever the season, and does not stop. Food costs triple and travel takes twice as long. The wind blows outward from a single peak."
  - "**Stone by Inches.** Your left hand is grey marble to the first knuckle. Lose 1 Dexterity every ten days, to a minimum of 6, until you find the sculptor whose statue of you is coming to life."
  - "**Surety.** You once signed for a friend's loan. The friend has vanished, and you owe {level x 150} gp. The lender will take it in work, of a kind that you have always refused."
  - "**Your Banner.** Raiders are burning villages in your name, and sincerely believe that you lead them. Every gate in the region is shut to you until they are stopped."
  - "**Outlawed Calling.** By decree, all of your class or trade must surrender their tools and be branded within {2d6 + 2} days. Several are on their way to you, hoping that you have a plan."
  - "**The Rescue.** Your oldest friend heard that you were in danger, and went after you into a place you had already left. That was {roll fortune/news-delay | some time ago}. Only the horse came back."
  - "**Tribute.** A dragon has settled above the last town that was kind to you. It wants one citizen a month, chosen by lot. You know the first name drawn."
  - "**A Missing Year.** You wake a year later, in good boots, with a key and a fresh scar. Your enemies' plans have all moved on, and strangers salute you."
  - "**Unburied.** The graveyard where your people lie has been dug up to the last plot. Your grandmother has been seen in a necromancer's front rank, still in her good shawl."
  - "**Hostage.** Your patron has been taken, or else whoever last paid you. The price is your finest possession, brought alone to a ferry in {d6 + 2} days. A finger came with the note."
  - "**The Prophecy.** A seer who has never been wrong names you as the ruin of the realm. Some people now want you dead. Worse people want to help."
  - "**The Ground Gives.** A third of the nearest town has dropped into a cavern, with anything that you had stored there. At night you can see cooking fires down there, fewer each time."
