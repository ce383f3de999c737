// What a roll says about the ground: its size and turns, its ways on, and what is there.
import {
  firstNumber,
  FURNITURE_NAMES,
  linksIn,
  nodesOf,
  numberOf,
  ROOM_SHAPES,
  SQUARE,
  type FurnitureName,
  type Result,
  type RoomShape,
  type Spot,
} from 'rollbook/game';
import { DESTINATIONS, type Destination } from './dungeon.ts';
import { AREA_TAGS, SIDES, type Side } from './needs.ts';

export interface Opening {
  to: Destination;
  side: 'ahead' | 'left' | 'right' | 'halfway' | 'inside';
}

/** In squares. Each leg but the first begins with a turn, in degrees clockwise. */
export interface Survey {
  isRoom: boolean;
  width: number;
  legs: { turn: number; length: number }[];
  shape?: RoomShape;
  openings: Opening[];
  furniture: FurnitureName[];
}

/** No side of anything is drawn longer than this, in squares. */
const LONGEST = 40;
const PLAIN = { room: { width: 6, length: 6 }, passage: { width: 2, length: 4 } };

const SEVERAL: Partial<Record<Side, Opening['side'][]>> = {
  'both sides': ['left', 'right'],
  'two ahead': ['ahead', 'ahead'],
  'each wall': ['ahead', 'left', 'right'],
};

export const destinationsIn = (result: Result): Destination[] =>
  linksIn(result).flatMap(({ table }) => DESTINATIONS.find((name) => table === `dungeon/${name}`) ?? []);

const among = <T extends string>(names: readonly T[], result: Result): T[] =>
  AREA_TAGS.on(result).flatMap(({ name }) => names.find((one) => one === name) ?? []);

function openingsIn(result: Result): Opening[] {
  const sides = among(SIDES, result);
  return destinationsIn(result).flatMap((to, at) => {
    const side = sides[at] ?? SIDES[at % 3]!;
    // Only a way to another level can be in the floor.
    if (side === 'inside' && to !== 'stairs') return { to, side: 'ahead' };
    return (SEVERAL[side] ?? [side as Opening['side']]).map((one) => ({ to, side: one }));
  });
}

const squares = (feet?: number) => feet && Math.min(LONGEST, Math.max(1, Math.round(feet / SQUARE)));

export function surveyOf(result: Result, kind: keyof typeof PLAIN): Survey {
  const rolled = firstNumber(result);
  const legs: Survey['legs'] = [];
  let turn = 0;
  for (const { name, argument } of AREA_TAGS.on(result)) {
    if (name === 'turn left' || name === 'turn right') turn = name === 'turn left' ? -90 : 90;
    if (name !== 'forward') continue;
    legs.push({
      turn: legs.length > 0 ? turn : 0,
      length: squares(argument ? numberOf(argument) : rolled) || PLAIN[kind].length,
    });
    turn = 0;
  }
  if (legs.length === 0) legs.push({ turn, length: PLAIN[kind].length });
  return {
    isRoom: kind === 'room',
    width: squares(AREA_TAGS.number(result, 'wide')) || PLAIN[kind].width,
    legs: kind === 'room' ? legs.slice(0, 1) : legs,
    shape: kind === 'room' ? among(ROOM_SHAPES, result)[0] : undefined,
    openings: openingsIn(result),
    furniture: among(FURNITURE_NAMES, result),
  };
}

/** Steps, or the way in: a short stretch with whatever the roll leads to at its end. */
export const landingOf = (result: Result): Survey => ({
  isRoom: false,
  width: 2,
  legs: [{ turn: 0, length: 3 }],
  openings: [{ to: destinationsIn(result)[0] ?? 'passage', side: 'ahead' }],
  furniture: [],
});

const FINDS = { 'fights/': 'fight', 'traps/': 'trap', 'clues/': 'clue', 'encounters/': 'feature' } as const;

/** The symbols for what these rolls found. What they only offer, such as a hoard's trap, may never be met. */
export function findsIn(results: Result[], offered: Result[] = []): Spot['kind'][] {
  const tables = [...results.flatMap(nodesOf), ...offered.flatMap((one) => linksIn(one))].map(({ table }) => table);
  return Object.entries(FINDS).flatMap(([folder, kind]) => (tables.some((id) => id?.startsWith(folder)) ? kind : []));
}
