// The four steps of a day that roll dice.
import {
  checkDice,
  childrenOf,
  headlineOf,
  nameIn,
  nodeOn,
  nodesOf,
  plus,
  seatsOf,
  shiftOf,
  signed,
  skillBonus,
  textOf,
  withoutName,
  type Result,
  type Turn,
} from 'rollbook/game';
import { ELEMENTS, throwSix, type Element, type Findings } from '../6d12/dice.ts';
import {
  dayAhead,
  DAYS_KEPT,
  hexesADay,
  hexesToday,
  landOf,
  withToday,
  type Journey,
  type RealmAction,
} from './journey.ts';
import { beside, hexAt, isSame, movedOn, standingIn, wayOn, withFinds, type Find, type MappedHex } from './land.ts';
import {
  campsiteDc,
  campsiteModifier,
  CLUE_SHIFT,
  NIGHT_TAGS,
  REWARD_TAGS,
  SITE_TAGS,
  SIZE_TAGS,
  TABLES,
  terrains,
} from './tables.ts';

const ON_THE_ROAD = { place: 'wilderness', realm_crawl: 'yes' };

export const afterHex = (game: Journey) => (hexesToday(game).length < hexesADay(game) ? 'hex' : 'camp');

function rewarded(game: Journey, results: Result[]): Journey {
  const count = (tag: 'clue' | 'inspiration') =>
    results.reduce((sum, result) => sum + REWARD_TAGS.count(result, tag), 0);
  return { ...game, clues: game.clues + count('clue'), inspiration: game.inspiration + count('inspiration') };
}

/** Another screen may have moved the campaign's environment since the last hex. */
function restoreEnvironment({ here }: Journey, turn: Turn) {
  if (here) turn.set('environment', here.environment);
}

export function morning(game: Journey, turn: Turn): Journey {
  const day = dayAhead(game, turn.day);
  turn.scene(`Day ${day}, on the road`);
  restoreEnvironment(game, turn);
  const weather = turn.table(TABLES.weather, { title: `Day ${day}: weather` });
  const { heroes } = turn;
  const rolls = heroes.map((name, at) =>
    turn.table(TABLES.fate, { values: ON_THE_ROAD, title: `Fate: ${name}`, key: `hero ${at}` }),
  );
  if (day > turn.day) turn.pass('dawn');
  turn.day = day;
  const fates = heroes.filter((_, at) => childrenOf(rolls[at]!).length > 0);
  const trail = [...game.trail, { number: day, weather: nameIn(weather, turn.library), fates, hexes: [] }].slice(
    -DAYS_KEPT,
  );
  return rewarded({ ...game, day, trail, next: 'hex' }, [weather, ...rolls]);
}

/** A hex that is on the map keeps its terrain, unless the player names another. */
function terrainAhead(game: Journey, known: MappedHex | undefined, turn: Turn) {
  const title = `Day ${game.day}, hex ${hexesToday(game).length + 1}`;
  const row = terrains(turn.library).indexOf(game.settings.mapped);
  if (known && row < 0) {
    turn.set('environment', known.environment);
    turn.note(title, `${known.terrain}, where you have been before. ${known.text}`.trim());
    return { terrain: known.terrain, environment: known.environment, text: known.text };
  }
  restoreEnvironment(game, turn);
  const result =
    row >= 0
      ? turn.table(TABLES.terrain, { row, title })
      : turn.table(game.here ? TABLES.nextHex : TABLES.terrain, { title });
  const fresh = nodeOn(result, TABLES.terrain);
  if (!fresh && game.here) return { ...game.here, text: '' };
  const terrain = nameIn(fresh ?? result, turn.library);
  const text = withoutName({ name: terrain, text: textOf(fresh ?? result) });
  return { terrain, environment: String(turn.value('environment')), text };
}

const FINDS: Partial<Record<Element, Find>> = {
  Monsters: { kind: 'fight', label: 'Monsters' },
  Clues: { kind: 'clue', label: 'A clue' },
  NPC: { kind: 'person', label: 'A meeting' },
  Treasure: { kind: 'treasure', label: 'Treasure' },
};

function findsIn(findings: Findings, day: number): Find[] {
  const features = (findings.Features ? nodesOf(findings.Features) : []).flatMap((node): Find[] => {
    if (node.table === 'traps/wilderness') return [{ kind: 'trap', label: 'A trap' }];
    if (node.table !== TABLES.feature || !node.landing) return [];
    const size = SIZE_TAGS.on(node)[0]?.name;
    return [{ kind: SITE_TAGS.on(node)[0]?.name ?? 'feature', label: headlineOf(node), day, ...(size && { size }) }];
  });
  return [...features, ...ELEMENTS.flatMap((element) => (findings[element] && FINDS[element]) || [])];
}

export function hex(
  { turned, ...before }: Journey,
  action: Extract<RealmAction, { type: 'hex' }>,
  turn: Turn,
): Journey {
  const { kind, colours } = action;
  const behind = landOf(before);
  const direction = action.direction ?? wayOn(behind, before.course);
  const seen = terrainAhead(before, behind && hexAt(behind, beside(standingIn(behind).at, direction)), turn);
  const here = { terrain: seen.terrain, environment: seen.environment };
  const area = kind === 'standard' ? 'standard wilderness' : 'special wilderness';
  const findings = throwSix(turn, colours, { ...ON_THE_ROAD, area }, turned);
  const land = withFinds(movedOn(behind, direction, seen), findsIn(findings, before.day));
  const goal = before.course?.goal;
  const hasArrived = goal && isSame(goal, standingIn(land).at);
  if (hasArrived) turn.note('You arrive', 'This is the hex that you were making for.');
  const course = { direction, ...(goal && !hasArrived && { goal }) };
  const point = kind === 'story point' ? before.storyPoints + 1 : undefined;
  const entered = { terrain: here.terrain, found: ELEMENTS.filter((one) => findings[one]), ...(point && { point }) };
  const game = withToday(
    { ...rewarded(before, Object.values(findings)), here, land, course, storyPoints: point ?? before.storyPoints },
    { hexes: [...hexesToday(before), entered] },
  );
  return { ...game, next: point ? 'story point' : afterHex(game) };
}

/** Points spent are reckoned from the shift, since the first release did not write them in the roll. */
export function storyPoint(game: Journey, turn: Turn): Journey {
  restoreEnvironment(game, turn);
  const result = turn.table(TABLES.storyPoint, { values: ON_THE_ROAD, title: `Story point ${game.storyPoints}` });
  const spare = turn.pay(Math.ceil(Math.abs(shiftOf(result)) / CLUE_SHIFT), game.clues, 'Clue Point');
  const hexes = hexesToday(game);
  const told = withToday(game, { hexes: hexes.with(-1, { ...hexes.at(-1)!, story: nameIn(result, turn.library) }) });
  const label = `Story point ${game.storyPoints}: ${nameIn(result, turn.library)}`;
  const land = game.land && { land: withFinds(game.land, [{ kind: 'story', label }]) };
  return rewarded({ ...told, ...land, clues: spare, spare, next: afterHex(game) }, [result]);
}

/** The best of the heroes who have cards and are up makes it. With none, the journey's own bonus serves. */
function survivalDice({ survival }: Journey['settings'], turn: Turn): string {
  const [best] = seatsOf(turn, turn.heroes.length)
    .flatMap(({ card }) => (card && card.left > 0 ? card : []))
    .toSorted((a, b) => skillBonus(b, 'survival') - skillBonus(a, 'survival'));
  return best ? checkDice(best, { skill: 'survival' }).dice : `d20${plus(survival)}`;
}

/** Makes the Survival check, and gives what it adds to the night's roll. */
function campsite({ settings }: Journey, typed: number | undefined, turn: Turn): number {
  const dc = campsiteDc(turn.library, turn.value('environment'));
  const check = typed ?? turn.dice(survivalDice(settings, turn), 'Survival check', 'survival');
  const modifier = dc === undefined ? undefined : campsiteModifier(turn.library, check - dc);
  if (dc === undefined || modifier === undefined) {
    turn.note(
      'Campsite',
      `${check}. Your campsite tables lack the tags to judge it by, so the night’s roll is unmodified.`,
    );
    return 0;
  }
  const verdict = check < dc ? `fails DC ${dc}` : check === dc ? `meets DC ${dc}` : `beats DC ${dc} by ${check - dc}`;
  turn.note('Campsite', `${check} ${verdict}: ${signed(modifier)} to the night’s roll.`);
  return modifier;
}

export function camp(game: Journey, typed: number | undefined, turn: Turn): Journey {
  restoreEnvironment(game, turn);
  // As a variable, the modifier can change with the check while the night's d20 stands.
  turn.set('campsite', campsite(game, typed, turn));
  const night = turn.table(TABLES.camp, { modifier: { kind: 'variable', name: 'campsite' }, values: ON_THE_ROAD });
  if (NIGHT_TAGS.count(night, 'no rest') === 0) turn.pass('long rest');
  const rested = withToday(game, { night: nameIn(nodeOn(night, TABLES.disturbance) ?? night, turn.library) });
  return rewarded({ ...rested, next: 'morning' }, [night]);
}
