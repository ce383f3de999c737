import { headlineOf, type Request, type Revision, type Turn } from 'rollbook/game';
import { detailed, rechecked } from './districts.ts';
import { stretchOf, waysIn, type Stretch, type Turning } from './map/stretches.ts';
import { reachOf } from './map/town.ts';
import {
  blocksIn,
  blocksWalked,
  districtName,
  settlementName,
  valuesIn,
  valuesOf,
  type Settlement,
} from './settlement.ts';

export const STREET = 'settlement/street';

export type StreetAction =
  /** With no district, the dice choose one. */
  | { type: 'enter'; district?: number }
  /** With no way, the one that has most room. */
  | { type: 'street'; way?: string }
  | { type: 'look'; request: Request }
  | { type: 'revise scene'; scene: 'street' | 'aside'; revision: Revision }
  | { type: 'blocks'; by: number }
  | { type: 'leave' };

/** Whether the walk has used up this district's blocks, and there is another to enter. */
export function atEdge(game: Settlement): boolean {
  const { walk, districts } = game;
  if (!walk || districts.length < 2) return false;
  return blocksWalked(walk) >= (blocksIn(game, districts[walk.district]!) ?? Infinity);
}

function someDistrict({ districts, walk }: Settlement, turn: Turn): number {
  const others = [...districts.keys()].filter((at) => at !== walk?.district);
  return (
    (others.length < 2 ? others[0] : others[turn.dice(`d${others.length}`, 'Which district', 'district') - 1]) ?? 0
  );
}

/** The first visit finds what the gazetteer says. Each return checks for a disturbance afresh. */
function entered(game: Settlement, at: number, turn: Turn): Settlement {
  const known = game.districts[at];
  if (!known) return game;
  turn.scene([settlementName(game), districtName(game, at)].join(', '));
  const district = known.visited ? rechecked(known, valuesOf(game), turn) : detailed(known, game, turn);
  const now = { ...game, districts: game.districts.with(at, { ...district, visited: true }) };
  turn.note('You enter', districtName(now, at));
  return { ...now, walk: { district: at, blocks: 0 } };
}

export const waysOn = (game: Settlement) =>
  game.walk ? waysIn(game.districts[game.walk.district]!.streets ?? [], reachOf(game)) : [];

/** Draws the present street after those `before` it. A district that is all streets has no room for another. */
function mapped(game: Settlement, before: Stretch[], way: Turning | undefined): Settlement {
  const walk = game.walk!;
  if (!way) return game;
  const words = { name: headlineOf(walk.street!.roll!.result), text: walk.street!.text };
  const streets = [...before, stretchOf(walk.street!, words, way, before, reachOf(game))];
  const districts = game.districts.with(walk.district, { ...game.districts[walk.district]!, streets });
  return { ...game, districts, walk: { ...walk, isMapped: true } };
}

export function walked(game: Settlement, action: StreetAction, turn: Turn): Settlement {
  if (action.type === 'enter') return entered(game, action.district ?? someDistrict(game, turn), turn);
  const { walk } = game;
  if (!walk) return game;
  const values = valuesIn(game, game.districts[walk.district]!);
  const { streets = [] } = game.districts[walk.district]!;
  switch (action.type) {
    case 'street': {
      turn.table(STREET, { without: ['Onward'], values });
      const ways = waysOn(game);
      const now = { ...game, walk: { district: walk.district, blocks: blocksWalked(walk), street: turn.last } };
      return mapped(now, streets, ways.find(({ id }) => id === action.way) ?? ways[0]);
    }
    case 'look':
      turn.request({ ...action.request, given: { ...action.request.given, ...values } });
      return { ...game, walk: { ...walk, aside: turn.last } };
    case 'revise scene': {
      const line = walk[action.scene];
      if (!line) return game;
      turn.revise(line, action.revision);
      const now = { ...game, walk: { ...walk, aside: undefined, [action.scene]: turn.last } };
      return action.scene === 'street' && walk.isMapped ? mapped(now, streets.slice(0, -1), streets.at(-1)) : now;
    }
    case 'blocks':
      return { ...game, walk: { ...walk, blocks: walk.blocks + Math.max(action.by, -blocksWalked(walk)) } };
    case 'leave':
      return { ...game, walk: undefined };
  }
}
