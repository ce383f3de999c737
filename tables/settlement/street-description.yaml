title: Street Description
about: What a street looks like. The higher the roll, the richer the street.
dice: d20
marks: scene
column_by: settlement_size
columns: [encampment, "hamlet, village", "town, city, metropolis"]
rows:
  1:
    - People sleep in scrapes in the mud, under sacking. Most of them are coughing.
    - Hovels of mud and reed sag into the lane. Thin children watch your pack.
    - Planks cross the mud between shacks built from one wrecked barge.
  2:
    - A row of tents burned last night. The owners are raking the ash for nails.
    - Raiders burned this row. People live in the root cellars, under doors laid flat.
    - Fire came through years ago. People live in the cellars, and stovepipes poke from the ground.
  3:
    - Six lean-tos share one prop, which someone has been sawing for firewood.
    - Three cottages lean on a shared prop, which someone has been sawing for firewood.
    - Tenements lean on a shared prop, which someone has been sawing for firewood.
  4:
    - The path follows the latrine trench, which has begun to overflow.
    - The lane is a ditch of slurry, crossed by stepping stones.
    - An open drain runs down the middle. Children sieve it for anything that will sell.
  5:
    - The sick are roped off here. Food is pushed in to them with a pole.
    - Half the doors are nailed up for unpaid rent. The bedding is still inside.
    - Half the doors bear a plague seal. Someone is knocking on one from inside.
  6:
    - Shelters of brush and hide face inwards. Every one is laced shut from outside.
    - A barn has been split into homes with hurdles and blankets. One is to let.
    - Old mansions have been cut into lodgings. A card offers a bed for 1 sp.
  7:
    - The tents stand so close that you must step over guy ropes all the way.
    - Hedges meet overhead, and no bird sings along this stretch.
    - The upper floors jut so close that you could step from one window to the next.
  8:
    - Goats are tethered between turf huts, and one has pulled its stake.
    - Turf-roofed cottages line a cart track. The goats are on the roofs.
    - Turf-roofed cottages line a cart track. The goats are on the roofs.
  9:
    - Duckboards climb a slope, with a rope to hold and a water butt free to all.
    - The lane climbs in log steps, with a bench and a water jug halfway.
    - It is all steps, with a rope for a handrail and a bench for the winded.
  10:
    - Families live under their wagons. The wheels have been taken off and chained.
    - Cottages are built against a much older wall. None has a window on that side.
    - The houses are built into the arches of a dry aqueduct. At night it is heard running.
  11:
    - Patched tents stand in two straight rows, with one pitch left bare.
    - Whitewashed houses face each other, every doorstep scrubbed but one.
    - Plain brick terraces face each other, every doorstep scrubbed but one.
  12:
    - The path bends round a ring of white pebbles. No tent opens towards it.
    - A straw figure sits at each gate, dressed in the owner's clothes.
    - The cobbles are old gravestones, some laid face up.
  13:
    - A stream splits the path, and people are panning its gravel.
    - A stream splits the lane, and drives a small mill at the far end.
    - A stream splits the street, and each house has its own little drawbridge.
  14:
    - Carpenters are raising the first log cabin, and are short of hands.
    - Thatchers are at work on three roofs at once. Someone here has come into money.
    - Scaffolding covers a row of new houses, and the ladders are left up at night.
  15:
    - Awnings shade a shared cookfire, where a bowl is filled for any newcomer.
    - Orchards line the way, and a basket of windfalls is left out for travellers.
    - Wisteria roofs the whole street, and petals lie unswept at one gate.
  16:
    - Traders' wagons line the way with their sides let down. Each has a dog beneath.
    - Stone farmhouses stand behind yard gates, each with a chained mastiff.
    - A tiled arcade keeps off the rain, and a beadle keeps off the poor.
  17:
    - Rival families keep lengthening their flagpoles. One has started to bend.
    - Two neighbours have built ever taller dovecotes. The doves prefer the barn.
    - Rival families have added floor after floor, each to spoil the other's view.
  18:
    - Round felt tents have carved doors. The same eye is newly painted on each.
    - The lane is gravelled as far as the reeve's house, where tenants queue with their rent.
    - Straw has been laid to quiet the wheels. Physicians come and go at the largest house.
  19:
    - A fence of stakes hides all but the tent tops. Its guard asks your business.
    - A long garden wall is topped with broken glass. A bloody rag hangs from it.
    - Long garden walls are topped with spikes. One gate has been left ajar.
  20:
    - Striped pavilions stand on carpets, and a servant waits to take your boots.
    - Clipped yews lead to the manor, which has a candle in every window by day.
    - White marble is lit by heatless flames, which lean towards you as you pass.
