import {
  ahead,
  capitalised,
  childrenOf,
  headlineOf,
  linksIn,
  numberOf,
  partway,
  type Point,
  type Pose,
  type Result,
} from 'rollbook/game';
import { DESTINATIONS, HAZARDS, type Area, type Exit, type Hollow, type Mark } from './cavern.ts';
import { onWall, reach } from './geometry.ts';
import { FLOW_TAGS, HAZARD_TAGS, type TunnelTag } from './needs.ts';

/** The length drawn for a stretch whose row gives none, and of the passage into a hollow. */
const STRETCH = 20;
const NECK = 10;

export interface Passage {
  path: Point[];
  end: Pose;
  branches: Pose[];
}

/** Walks a tunnel by its row's tags. */
export function passage(tags: TunnelTag[], start: Pose, neck: number): Passage {
  const path = [start.at];
  const branches: Pose[] = [];
  let { heading } = start;
  const walk = (feet: number, turn = 0) => path.push(ahead(path.at(-1)!, heading + turn, feet));
  const has = (wanted: TunnelTag['name']) => tags.some(({ name }) => name === wanted);
  if (neck > 0) walk(neck);
  if (has('sinkhole') || has('hairpin')) walk(NECK);
  for (const { name, argument = '' } of tags) {
    const number = numberOf(argument) ?? 0;
    if (name === 'branch left' || name === 'branch right')
      branches.push({ at: path.at(-1)!, heading: heading + (name === 'branch left' ? -90 : 90) });
    else if (name === 'forward' && has('winding')) for (const turn of [35, -35, -35, 35]) walk(number / 4, turn * 1.2);
    else if (name === 'forward') walk(number);
    else if (name === 'turn' && Math.abs(number) <= 90) heading += number;
    else if (name === 'turn') {
      // A hairpin needs room to come round.
      walk(STRETCH, number / 2);
      heading += number;
      walk(NECK);
    }
  }
  if (path.length === (neck > 0 ? 2 : 1)) walk(STRETCH);
  return { path, end: { at: path.at(-1)!, heading }, branches };
}

/** A chamber or chasm at the end of a short passage. */
export function hollowed(shape: Hollow['shape'], width: number, { at, heading }: Pose, neck: number) {
  const door = ahead(at, heading, NECK + neck);
  const hollow: Hollow = { shape, width, heading, at: door };
  hollow.at = ahead(door, heading, reach(hollow, heading + 180));
  return { path: [at, door], hollow };
}

export type Opening = Pick<Exit, 'to' | 'down' | 'hard'> & {
  /** A feature or a ledge has it, so it is not the way that the passage goes. */
  aside: boolean;
};

/** The ways on that a roll offers. */
export function openingsIn(result: Result): Opening[] {
  return linksIn(result).flatMap(({ table, within }) => {
    const to = DESTINATIONS.find((name) => table === `cavern/${name}`);
    if (!to) return [];
    const under = (name: string) => within.some((node) => node.table === `cavern/${name}`);
    const climb = to === 'below' || under('chasm-floor');
    return {
      to,
      aside: under('feature') || under('overhead'),
      down: climb || under('below'),
      hard: climb || under('overhead') || to === 'rubble',
    };
  });
}

type Find = Pick<Mark, 'kind' | 'label'>;

/** A fight that is part of a feature goes under the feature's name. */
function findsIn(node: Result): Find[] {
  if (node.table === 'fights/encounter') return [{ kind: 'fight', label: 'Fight' }];
  const inside = childrenOf(node).flatMap(findsIn);
  if (node.table !== 'cavern/feature') return inside;
  const label = capitalised(headlineOf(node).replace(/^(An?|The) /, ''));
  return [{ kind: inside.some(({ kind }) => kind === 'fight') ? 'fight' : 'feature', label }];
}

/** Sets out a roll's hazards, features and fights on its ground. */
export function marksOf(result: Result, { path, hollow }: Pick<Area, 'path' | 'hollow'>): Mark[] {
  const finds = findsIn(result);
  if (hollow) {
    return finds.map((find, at) => {
      const heading = hollow.heading + 60 + (at * 360) / finds.length;
      return { ...find, ...onWall(hollow, heading, -0.4 * reach(hollow, heading)) };
    });
  }
  const hazards = HAZARDS.filter((kind) => HAZARD_TAGS.has(result, kind));
  const all = [...hazards.map((kind) => ({ kind, label: headlineOf(result) })), ...finds];
  return all.map((mark, count) => {
    const { at, heading } = partway(path, Math.min(1, 0.68 + count * 0.32));
    const isAlongside = count < hazards.length && FLOW_TAGS.count(result, 'alongside') > 0;
    return isAlongside ? { ...mark, at: ahead(at, heading + 90, 3), heading: heading + 90 } : { ...mark, at, heading };
  });
}
