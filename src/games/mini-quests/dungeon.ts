import {
  Fault,
  nodesOf,
  nodesOn,
  numberIn,
  rowOdds,
  tableIn,
  textOf,
  type Result,
  type Turn,
  type Values,
} from 'rollbook/game';
import { hasFiguresFor, neededFor, withGroup } from './foes.ts';
import {
  FIRST_PORTAL,
  portalFor,
  STAIRWELL,
  tilesIn,
  withLast,
  withMonsters,
  withSection,
  withStairwell,
} from './mapping.ts';
import { mainMonsters } from './mustering.ts';
import {
  countIn,
  groupWords,
  isStanding,
  LEVELS,
  WANDERING_GROUPS,
  type Delve,
  type Foe,
  type Quest,
} from './quest.ts';
import { CHAMBER_TAGS, PORTAL_TAGS, TABLES, WANDERING_TAGS } from './tables.ts';
import type { Laid } from './tiles.ts';

export const newDelve = (level: number, aftermath?: string): Delve => ({
  level,
  section: 0,
  empty: 0,
  met: [],
  doors: [{ words: 'The foot of the stairs', portal: FIRST_PORTAL }],
  sections: [STAIRWELL],
  stairs: false,
  chamber: false,
  foes: [],
  turn: 0,
  aftermath,
});

/** Makes the check only once it can succeed, to save the player a throw. */
function findChamber(turn: Turn, values: Values): Result | undefined {
  const table = tableIn(turn.library, TABLES.chamber);
  const odds = rowOdds(table, (name) => numberIn(name, { ...turn.state.values, ...values }, turn.library.variables));
  if (!table.rows.some((row, at) => CHAMBER_TAGS.has(row, 'chamber') && odds[at]! > 0)) return undefined;
  const result = turn.table(TABLES.chamber, { values });
  if (CHAMBER_TAGS.count(result, 'chamber') > 0) return result;
  turn.aside();
  return undefined;
}

/** The unopened doors. Any that would read the same are numbered. */
export function doorNames({ doors }: Delve): string[] {
  const all = doors.map(({ words }) => words);
  return all.map((words, at) =>
    countIn(all, words) > 1 ? `${words} (${countIn(all.slice(0, at + 1), words)})` : words,
  );
}

function withPortals(before: Delve, tiles: Laid[], turn: Turn, values: Values): Delve {
  const portals = turn.table(TABLES.portalCount, { values });
  let delve = withLast(before, ({ text }) => ({ text: `${text} ${textOf(portals)}` }));
  const addDoor = (words: string, portal: Delve['doors'][number]['portal'], loud?: boolean) => {
    delve = { ...delve, doors: [...delve.doors, { words: `Section ${delve.section}: ${words}`, loud, portal }] };
  };
  for (const node of nodesOf(portals).filter((one) => PORTAL_TAGS.has(one, 'door') || PORTAL_TAGS.has(one, 'stairs'))) {
    // A door's wall tells it from its section's others.
    const wall = nodesOn(portals, TABLES.wall).find((one) => nodesOf(one).includes(node));
    const { portal, words: moved } = portalFor(delve, tiles, node, wall);
    const words = textOf(wall ?? node).replace(/\.$/, '') + moved;
    if (moved) turn.note('The map', `${words}.`);
    if (PORTAL_TAGS.has(node, 'door')) addDoor(words, portal, PORTAL_TAGS.has(node, 'loud'));
    else if (portal) delve = withStairwell(delve, portal);
  }
  const stairs = PORTAL_TAGS.count(portals, 'stairs') > 0;
  if (stairs && delve.level === LEVELS) turn.note('The lowest level', 'This stairwell is choked with rubble.');
  if (delve.doors.length === 0) {
    turn.note('A way on', 'No other door is left, so put a plain one in any free wall.');
    addDoor('a plain door', portalFor(delve, tiles).portal);
  }
  return { ...delve, stairs: delve.stairs || (stairs && delve.level < LEVELS) };
}

/** The number rolled if it is free, or else the next free one below it, or failing that above. */
export const groupFor = (rolled: number, free: number[]): number =>
  free.findLast((number) => number <= rolled) ?? free[0]!;

function withWanderers(quest: Quest, delve: Delve, tiles: number, state: Foe['state'], turn: Turn): Delve {
  const groups = quest.groups[delve.level - 1]!;
  const unmet = [...groups.keys()].filter((at) => at > 0 && groups[at]!.length > 0 && !delve.met.includes(at));
  if (unmet.length === 0) return delve;
  const free = unmet.filter((at) => hasFiguresFor(quest, delve.foes, groups[at]!));
  if (free.length === 0) {
    turn.note('No wandering monsters', 'Every group that is left needs a miniature that is in play.');
    return { ...delve, empty: delve.empty + 1 };
  }
  const check = turn.table(TABLES.wandering, { values: turn.capped('empty_sections', delve.empty) });
  turn.aside();
  if (WANDERING_TAGS.count(check, 'monsters') === 0) return { ...delve, empty: delve.empty + 1 };

  const number = groupFor(turn.dice(`d${WANDERING_GROUPS}`, 'Which group', 'group'), free);
  turn.note(`Wandering group ${number}`, groupWords(groups[number]!));
  const tile = tiles > 1 ? turn.dice(`d${tiles}`, 'Which tile', 'tile') : undefined;
  turn.table(TABLES.placement, { title: tile ? `Placement on tile ${tile}` : undefined });
  const foes = withGroup(quest, delve.foes, groups[number]!, { state });
  const marked = withMonsters(delve, (tile ?? 1) - 1, 'fight', groupWords(groups[number]!));
  return { ...marked, empty: 0, met: [...delve.met, number], foes };
}

function withMainMonsters(quest: Quest, delve: Delve, state: Foe['state'], turn: Turn): Delve {
  const group = mainMonsters(quest, delve.level);
  turn.note('Main monsters', groupWords(group) || 'You have no miniature to spare for them.');
  const recalled = neededFor(quest, delve.foes, group);
  if (recalled.length > 0) {
    const names = recalled.map(({ name }) => name).join(', ');
    turn.note('Called away', `The main monsters need miniatures that are in play. Take up ${names}.`);
  }
  turn.table(TABLES.placement, { title: 'Placement in the feature room' });
  const staying = delve.foes.filter((foe) => !recalled.includes(foe));
  const marked = withMonsters(delve, -1, 'boss', 'Main monsters');
  return { ...marked, chamber: true, foes: withGroup(quest, staying, group, { state, main: true }) };
}

/** Opens a door, by default the newest, and lays out the section behind it. */
export function explored(quest: Quest, before: Delve, turn: Turn, door = before.doors.length - 1): Delve {
  if (before.chamber) throw new Fault('You have found the main chamber. Beat its monsters to go on.');
  const opened = before.doors[door];
  if (!opened) throw new Fault('That door is open already. Choose another.');
  const delve: Delve = {
    ...before,
    section: before.section + 1,
    doors: before.doors.filter((one) => one !== opened),
    foes: before.foes.filter(isStanding),
    turn: 0,
  };
  const state = opened.loud ? 'aware' : 'unaware';
  const values = turn.capped('section_number', delve.section);
  const chamber = findChamber(turn, values);
  const layout = turn.table(TABLES.section, { title: `Section ${delve.section}` });
  const [mapped, tiles] = withSection(delve, opened.portal, chamber ? [layout, chamber] : [layout], turn);
  if (chamber) return withMainMonsters(quest, mapped, state, turn);
  return withWanderers(quest, withPortals(mapped, tiles, turn, values), tilesIn(layout).length, state, turn);
}
