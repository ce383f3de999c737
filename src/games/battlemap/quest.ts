import {
  capitalised,
  cardsAfter,
  Fault,
  healed,
  isDead,
  offersIn,
  raisedTo,
  rowKeyed,
  tableIn,
  textOf,
  type Cr,
  type Library,
  type Turn,
} from 'rollbook/game';
import { inWords, isOn, type Kind } from '../fights/fight.ts';
import { withArrivals, withInitiative } from './arrivals.ts';
import { isFull, NO_QUEST, START, TABLES, TRACKERS, type Battlemap } from './game.ts';
import { orderOf, seedAfter } from './map/order.ts';
import { siteOf } from './map/site.ts';
import { QUEST_TAGS } from './needs.ts';
import { rankedMonsters } from './ranks.ts';
import type { QuestOrder } from './ready/order.ts';
import { outlineOf } from './ready/outline.ts';
import { rollOn } from './results.ts';
import { suggest } from '../fights/themes.ts';

export const TOP_LEVEL = 20;

/** Lets every other table on the site follow the quest. */
export function shareSetup({ setup }: Battlemap, turn: Turn) {
  turn.set('crawl', setup.crawl);
  turn.set('place', setup.place);
  if (setup.place === 'wilderness') turn.set('environment', setup.environment);
}

/** Absent if no goal is chosen, or its row has left the table. */
const goalRow = ({ goal }: { goal?: string }, library: Library) => rowKeyed(tableIn(library, TABLES.quest), goal);

export function mapped(game: Battlemap, seed: number, library: Library): Battlemap {
  return { ...game, site: siteOf(orderOf(game.setup, seed, game.goal), library) };
}

export function begun(before: Battlemap, turn: Turn): Battlemap {
  const picks = rankedMonsters(before.setup, Number(turn.value('level')), turn.library);
  const heroes = before.heroes.map((hero) => ({ ...hero, initiative: 0, surged: false }));
  const game: Battlemap = { ...NO_QUEST, stage: 'crawl', heroes, setup: { ...before.setup, picks } };
  turn.scene(before.setup.title || 'A quest on the battlemap');
  for (const tracker of TRACKERS) turn.mark(tracker);
  shareSetup(game, turn);
  // Until something is slain, treasure must not go by the last quest's boss.
  turn.set('cr', picks.minion.cr);

  const own = game.setup.title;
  const row = goalRow(game.setup, turn.library);
  if (own) turn.note('Quest', own);
  const { ready } = game.setup;
  if (ready) turn.note('The story', `${ready.story} ${ready.site.text}`);
  const title = own || textOf(turn.table(TABLES.title, { title: 'Quest' }));
  const { bosses } = game.setup;
  if (bosses) turn.note('Goal', `Reach the last room, and beat ${inWords(bosses)}.`);
  // Its story has said who waits in the last room.
  const without = ready ? ['Reward', 'Last room'] : ['Reward'];
  const goal = bosses
    ? game.setup.goal
    : rollOn(game, TABLES.quest, turn, { row, without, title: 'Goal' }).landing?.key;
  return { ...(isFull(game) ? withInitiative(game, turn) : game), title, goal };
}

/** Begins the quest of a seed, which its paper has too. */
export function readied({ heroes }: Battlemap, order: QuestOrder, turn: Turn): Battlemap {
  turn.set('level', order.level);
  const setup = outlineOf(order, turn.library);
  return mapped(begun({ ...NO_QUEST, heroes: heroes.slice(0, order.heroes), setup }, turn), order.seed, turn.library);
}

/** Reads a column of the quest's row, and rolls all that it offers but the boss. */
function readGoal(game: Battlemap, column: string, turn: Turn) {
  const { pieces } = rollOn(game, TABLES.quest, turn, { row: goalRow(game, turn.library), column, title: column });
  for (const { part, given } of offersIn(pieces)) {
    if (part.kind !== 'reference' || part.table !== TABLES.boss) turn.request({ part, given });
  }
}

export const mayEndInTrap = (game: Battlemap, library: Library): boolean =>
  QUEST_TAGS.has(tableIn(library, TABLES.quest).rows[goalRow(game, library) ?? -1], 'trap or boss');

function bossesFor(game: Battlemap, guard: number | undefined, turn: Turn): Kind[] {
  const { column } = rollOn(game, TABLES.boss, turn, { column: guard?.toString() });
  const count = tableIn(turn.library, TABLES.boss).columns?.[column ?? -1]?.range?.min || 1;
  return Array<Kind>(count).fill(suggest(game.setup.theme, turn.value('cr') as Cr));
}

/** Those of a quest whose story has said who waits in the last room. */
export const namedBosses = ({ setup }: Battlemap): Kind[] | undefined => setup.bosses ?? setup.ready?.bosses;

/** `guard` is a trap, or the number of monsters. Without it, a d4 gives their number. */
export function inLastRoom(before: Battlemap, guard: 'trap' | number | undefined, turn: Turn): Battlemap {
  if (before.stage !== 'crawl') throw new Fault('You are in the last room already.');
  const game: Battlemap = { ...before, stage: 'boss', monstersDue: false, allAttack: false };
  if (guard === 'trap') {
    if (!mayEndInTrap(game, turn.library)) throw new Fault('This quest ends with a boss.');
    readGoal(game, 'Last room', turn);
    return game;
  }
  const bosses = (namedBosses(game) ?? bossesFor(game, guard, turn)).map((kind) => ({ ...kind, rank: 'boss' }));
  turn.note('On the map', `${capitalised(inWords(bosses))}.`);
  return withInitiative(withArrivals(game, bosses), turn);
}

export function rewarded(game: Battlemap, turn: Turn): Battlemap {
  if (game.stage !== 'boss' || isOn(game.fight)) throw new Fault('Win the last room first.');
  if (game.setup.ready) turn.note('How it ends', game.setup.ready.outcome);
  // An adventure gives its own.
  if (game.setup.bosses) turn.note('The lair is yours', 'Finish the adventure for its reward.');
  else readGoal(game, 'Reward', turn);
  turn.pass('quest ends');
  return { ...game, stage: 'rewarded', effects: [] };
}

/** Back to set-up, with the same heroes, fresh suggestions and a new map. */
export const closed = ({ heroes, setup, site }: Battlemap): Battlemap => ({
  ...NO_QUEST,
  heroes: START.heroes.map((usual, at) => heroes[at] ?? usual),
  setup: {
    ...setup,
    title: '',
    picks: {},
    bosses: undefined,
    ...(setup.ready && { ready: undefined, goal: undefined }),
    ...(site && { seed: seedAfter(site.seed) }),
  },
});

export function levelledUp(game: Battlemap, turn: Turn): Battlemap {
  if (game.stage !== 'rewarded') throw new Fault('Take the reward first.');
  const level = Number(turn.value('level'));
  const names = game.heroes.map((_, at) => turn.hero(at)).join(' and ');
  const [reach, stay] = game.heroes.length > 1 ? ['reach', 'stay'] : ['reaches', 'stays'];
  turn.set('level', Math.min(TOP_LEVEL, level + 1));
  turn.note(
    `Finished: ${game.title}`,
    `${names} ${level < TOP_LEVEL ? `${reach} level ${level + 1}` : `${stay} at level ${level}`}.`,
  );
  if (level < TOP_LEVEL) turn.pass('new level');
  // The heroes rest in town before the next quest.
  turn.cards = cardsAfter('long rest', turn.cards);
  turn.changeCards((card) => (isDead(card) ? card : { ...healed(raisedTo(card, level + 1), Infinity), spent: {} }));
  return closed(game);
}
