import { capitalised, Fault, numberOf, withAnd, type Cr, type Vitals } from 'rollbook/game';
import type { Foes } from './foes.ts';
import { pluralOf, withArticle } from './names.ts';
import type { Turns } from './turns/slots.ts';

/** A kind of monster, from the bestiary or typed in. */
export interface Kind {
  name: string;
  cr: Cr;
  ac: number;
  hp: number;
  /** Its own name, if it has one. */
  called?: string;
}

/** One monster as it arrives. */
export interface Arrival extends Kind {
  rank?: string;
  /** Hit points left. */
  left?: number;
  /** Its treasure has been rolled. */
  searched?: boolean;
}

export interface Foe extends Arrival, Vitals {
  /** Tells it from others of its name. */
  number: number;
  left: number;
  /** How many squares from the heroes it was placed. */
  away?: number;
  /** It fled or surrendered. */
  gone?: boolean;
  surged?: boolean;
  /** Its XP was awarded before its fight was taken up again. */
  awarded?: boolean;
}

export interface Fight {
  foes: Foe[];
  x: number;
  menace: number;
  /** From the first blow on, X stays as it is whoever joins. */
  begun: boolean;
  /** Absent while the player keeps the turns themselves. */
  turns?: Turns;
}

export const NO_FIGHT: Fight = { foes: [], x: 1, menace: 0, begun: false };
export const MOST_FOES = 40;

export const kindOf = ({ name, cr, ac, hp }: Kind): Kind => ({ name, cr, ac, hp });
export const crValue = (cr: Cr): number => numberOf(cr)!;

/** Name and number, so that damage meant for a goblin never lands on the ogre rerolled in its place. */
export const idOf = ({ name, number }: Foe): string => `${name} ${number}`;

export const isStanding = (foe: Foe): boolean => foe.left > 0 && !foe.gone;
export const standing = ({ foes }: Fight): Foe[] => foes.filter(isStanding);
export const isOn = (fight: Fight): boolean => fight.foes.some(isStanding);

export const labelOf = (foe: Foe, { foes }: Fight): string =>
  foe.called ?? capitalised(foes.filter(({ name }) => name === foe.name).length > 1 ? idOf(foe) : foe.name);

export const kindsIn = (foes: Foes[]): Kind[] =>
  foes.flatMap(({ monster, count }) => Array.from({ length: count }, () => kindOf(monster)));

export function countsOf(kinds: Kind[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name } of kinds) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** "an ogre and 2 goblins" */
export function inWords(kinds: Kind[]): string {
  const counts = [...countsOf(kinds.filter(({ called }) => !called))];
  return withAnd([
    ...kinds.flatMap(({ called }) => called || []),
    ...counts.map(([name, count]) => (count === 1 ? withArticle(name) : `${count} ${pluralOf(name)}`)),
  ]);
}

export function xFor(kinds: Kind[]): number {
  const total = kinds.reduce((sum, { cr }) => sum + crValue(cr), 0);
  return Math.max(1, Math.floor(20 / Math.max(1, total)));
}

export const withFoes = (fight: Fight, foes: Foe[]): Fight => ({
  ...fight,
  foes,
  x: fight.begun ? fight.x : xFor(foes),
});

export const withFoe = (fight: Fight, id: string, change: Partial<Foe>): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => (idOf(foe) === id ? { ...foe, ...change } : foe)),
});

export const nextNumber = (foes: Foe[], name: string): number =>
  1 + Math.max(0, ...foes.filter((foe) => foe.name === name).map((foe) => foe.number));

/** Adds monsters to the fight. If it was over, they start a new one. */
export function joined(fight: Fight, arrivals: Arrival[]): Fight {
  const going = isOn(fight) ? fight : NO_FIGHT;
  if (standing(going).length + arrivals.length > MOST_FOES) {
    throw new Fault(`A fight holds ${MOST_FOES} monsters at most. Remove some first.`);
  }
  const foes = [...going.foes];
  for (const one of arrivals) foes.push({ left: one.hp, ...one, number: nextNumber(foes, one.name) });
  return withFoes(going, foes);
}
