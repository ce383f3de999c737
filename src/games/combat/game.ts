import { seatsOf, type Loot, type Seat, type Value } from 'rollbook/game';
import type { Difficulty } from '../fights/band.ts';
import { isOn, type Fight, type Foe } from '../fights/fight.ts';

/** The roll that a fight was taken from. */
export interface Source {
  /** The number of a journal entry of its step. */
  entry: number;
  /** Tells it from the step's other rolls, and from what it has since been rerolled to. */
  roll: string;
  /** The page that it was rolled on. */
  page?: { title: string } & ({ game: string } | { table: string });
}

export interface Combat {
  fight: Fight;
  /** The round in play. With no turns kept, how many times the monsters have acted. */
  round: number;
  difficulty: Difficulty | 'random';
  /** Someone besides the heroes whom the monsters may go for. Blank, if there is nobody. */
  ally: string;
  /** The last journal entry that this screen took a fight from, or had passed when it began one. */
  seen: number;
  /** Null for a fight that began on this screen. The first release did not record it. */
  source?: Source | null;
  /** What has been found on the slain, until it is taken. */
  loot?: Loot;
}

type Campaign = Parameters<typeof seatsOf>[0] & { value(name: string): Value };

export const seatsIn = ({ ally }: Combat, campaign: Campaign): Seat[] =>
  seatsOf(campaign, Number(campaign.value('heroes')), ally);

export const unsearched = ({ foes }: Fight): Foe[] => foes.filter(({ left, searched }) => left === 0 && !searched);

/** Monsters are still being added. */
export const isBuilding = (fight: Fight): boolean => !isOn(fight) || !(fight.begun || fight.turns);
