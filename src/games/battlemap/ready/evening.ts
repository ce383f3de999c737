// A ready quest with all that its paper needs: the map, the tables and the stat blocks.
import {
  Fault,
  handoutOf,
  numberIn,
  onTable,
  rowKeyed,
  seededDice,
  tableIn,
  type Compendium,
  type CompendiumEntry,
  type Draw,
  type Handout,
  type Library,
  type Values,
} from 'rollbook/game';
import { bestiaryOf } from '../../fights/bestiary-of.ts';
import type { Kind } from '../../fights/fight.ts';
import { RANKS, TABLES, TRACKERS } from '../game.ts';
import { orderOf } from '../map/order.ts';
import { siteOf, type Site } from '../map/site.ts';
import type { QuestOrder } from './order.ts';
import { outlineOf, type ReadySetup } from './outline.ts';

export const REWARD = 'reward';
export const ORACLE = 'oracle/standard';
export const KEYWORDS = 'words/keyword';

export interface Evening extends Handout {
  setup: ReadySetup;
  site: Site;
  values: Values;
  tier: number;
  /** The stat block to use, should an ally join. */
  sidekick?: CompendiumEntry;
  /** The id of the first table that is a few results of a longer one. The rest follow it. */
  firstDrawn: string;
}

const TRAPS = 'traps/here';
const ENCOUNTERS = 'encounters/here';

const DRAWS: Draw[] = [
  { id: 'items/mundane', sides: 100 },
  {
    id: TRAPS,
    sides: 6,
    about: 'A hero whose Perception meets the Notice DC can go round it, or try to disarm it. Otherwise it goes off.',
  },
  { id: 'encounters/skill-challenge', sides: 8, entries: 1 },
  { id: 'fortune/boon', sides: 6, entries: 1 },
  { id: 'fortune/bane', sides: 6 },
  { id: ENCOUNTERS, sides: 4, entries: 2 },
  { id: 'treasure/individual', sides: 8, entries: 2 },
  { id: 'treasure/hoard', sides: 4, entries: 8 },
  { id: 'people/npc', sides: 4, about: 'You see the looks and manner at once. The rest has to be drawn out.' },
  { id: KEYWORDS, sides: 100, about: 'Roll two or three, and ask what they suggest.' },
];

const STAND_INS = {
  [TABLES.fight]: TABLES.encounter,
  'fights/here': TABLES.encounter,
  'fights/encounter': TABLES.encounter,
  'traps/dungeon': TRAPS,
  'traps/wilderness': TRAPS,
  'encounters/dungeon': ENCOUNTERS,
  'encounters/wilderness': ENCOUNTERS,
};

/** By tier. */
const SIDEKICKS = ['scout', 'veteran', 'gladiator', 'assassin'];

/** The three ranks, and then each monster in the last room. */
const castOf = ({ picks, ready }: ReadySetup): Kind[] => [...RANKS.map((rank) => picks[rank]!), ...ready.bosses];

export function monsterOf({ name, cr }: Kind, compendium: Compendium) {
  const entry = compendium.find('monster', name);
  if (!entry) throw new Fault(`This quest needs a monster of CR ${cr}, and the compendium has none. Try another seed.`);
  return entry;
}

export function eveningOf(order: QuestOrder, { tables, variables }: Library, compendium: Compendium): Evening {
  const library = { tables, variables };
  const setup = outlineOf(order, library, bestiaryOf(compendium));
  const site = siteOf(orderOf(setup, order.seed, setup.goal), library);
  const { place, crawl, environment, picks, ready } = setup;
  const values = { level: order.level, heroes: order.heroes, place, crawl, environment, cr: picks.soldier!.cr };

  const tier = numberIn('tier', values, variables);
  const sidekick = compendium.find('monster', SIDEKICKS[tier - 1]!);
  const isIndoors = place === 'dungeon';
  const row = rowKeyed(tableIn(library, TABLES.quest), setup.goal);
  const reward = onTable(TABLES.quest, { row, column: 'Reward' });
  const whole = [...TRACKERS, TABLES.move, TABLES.found, TABLES.story, 'battlemap/insight'];
  const handout = handoutOf(
    {
      values,
      whole: [
        ...whole,
        ...(isIndoors ? [TABLES.room] : []),
        ORACLE,
        ...[tableIn(library, ORACLE).likelihood ?? []].flat(),
      ],
      draws: [
        ...DRAWS,
        ...(isIndoors ? [{ id: '6d12/dungeon-feature', sides: 4 }] : []),
        { id: REWARD, title: 'The Reward', sides: 4, request: reward, entries: 12 },
      ],
      standIns: STAND_INS,
      entries: [...castOf(setup).map((kind) => monsterOf(kind, compendium)), ...(sidekick ? [sidekick] : [])],
      words: [ready.story, ready.site.text, ready.outcome, ...site.rooms.map(({ text }) => text)],
    },
    library,
    compendium,
    seededDice(order.seed + 2),
  );
  return { ...handout, setup, site, values, tier, sidekick, firstDrawn: DRAWS[0]!.id };
}
