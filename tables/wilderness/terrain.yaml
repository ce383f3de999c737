title: Wilderness Terrain
about: Roll for the lie of an unmapped hex, or choose the row that your map shows for a detail of it.
dice: d20
rows:
  1-4:
    text: "**Forest.**{set environment = forest} {one of: Beeches stand like pillars, and every footfall crackles. | Black firs grow so close that you need a light at noon. | Last year's fire has left charred trunks and one green, untouched grove. | Each oak bears the shipwright's mark of a navy far away.}"
    tags: [forest]
  5-7:
    text: "**Plains.**{set environment = grassland} {one of: The grass is over your head, and tunnelled with runs. | A herd takes an hour to pass, and something is driving it. | One tree stands in twenty miles, and every track leads to it. | A line of smoke lies along the horizon, upwind.}"
    tags: [plains]
  8-9:
    text: "**Farmland.**{set environment = grassland} {one of: Sunken lanes wind between hedges too thick to see through. | The orchards are netted against something larger than birds. | Every gate has a fresh sprig of rowan tied to it. | Sheep graze where a village's doorsteps still lie.}"
    tags: [farmland]
  10-12:
    text: "**Hills.**{set environment = hill} {one of: A chalk giant is cut into the slope, and has lately gained a spear. | Heather hides the mouths of old lead workings. | Terraces climb every side, too tall for human farmers. | Shepherds whistle news of you from ridge to ridge.}"
    tags: [hills]
  13-14:
    text: "**Mountains.**{set environment = mountain} {one of: The path is a ledge with a chain for a handrail. | Scree shifts at every step, and the valley echoes it. | Cairns mark the pass, and someone has been moving them. | Cloud lies below you, and wide wings cut through it.}"
    tags: [mountains]
  15:
    text: "**Swamp.**{set environment = swamp} {one of: A plank causeway runs just under the water. | Islands of reed drift about overnight. | Peat cutters have left their spades standing around a leathery hand. | Dead cypresses are hung with eel traps, all baited.}"
    tags: [swamp]
  16:
    text: "**Desert.**{set environment = desert} {one of: The dunes have uncovered the top of a lighthouse. | A salt pan cracks underfoot, with black mud below. | Red canyons fork and fork again, with flood wrack high on the walls. | Empty water jars mark the trail, one to a mile.}"
    tags: [desert]
  17:
    text: "**Waterway.**{set environment = coastal} {one of: A rope ferry is moored on the wrong bank. | Rapids roar through a gorge, and cargo circles in the eddy. | A weedy canal runs dead straight, its locks still greased. | Salmon are running, and bears hold the only ford.}"
    tags: [river]
  18:
    text: "**Lake.**{set environment = coastal} {one of: Ten thousand cranes rise at once from the far shore. | Smoke rises from the only island, and there are no boats. | The water has dropped 20 ft. this week. | The fishers all keep to one half of it.}"
    tags: [lake]
  19:
    text: "**Coast.**{set environment = coastal} {one of: The road crosses tidal sands, and is open for {d4} more hour(s). | Seabirds crowd every cliff ledge but one. | Oranges are washing up by the thousand. | A lamp has been rigged on the headland, just where it would mislead a ship.}"
    tags: [coast]
  20:
    text: "**Frozen land.**{set environment = mountain} {one of: Green fire ripples over the sky, and the ice creaks in answer. | Snow bridges hide the crevasses, and a fox knows the way across. | Sledge tracks run on with no prints before them. | Steam rises from one round hole in the ice.}"
    tags: [ice]
picks:
  Only where your map shows it:
    - text: "**Ocean.**{set environment = aquatic} {one of: Weed lies in a mat for miles, with masts sticking out of it. | The wind dies, yet the boat keeps moving. | A bell buoy rings far from any shoal. | Your wake glows at night, and so does a second one.}"
      tags: [ocean]
    - text: "**Borderland.**{set environment = grassland} {one of: Two customs posts share one cook. | A ditch and bank run out of sight, newly breached. | The signposts have been tarred over in both languages. | Refugees wait in the strip that neither side claims.}"
      tags: [plains]
    - text: "**Settlement.**{set environment = urban} {link settlement/whole | See what kind}"
      tags: [town]
