import type { Setup } from '../game.ts';
import type { Order } from './site.ts';

/** Seeds run from 1 to this, so that one is short enough to note down. */
const SEEDS = 999_999;

/** A number stands for itself, and any other words give one. */
export function seedIn(words: string): number {
  const number = /^\d{1,6}$/.test(words) ? Number(words) : undefined;
  return number ?? Array.from(words).reduce((seed, letter) => seedAfter(seed + letter.codePointAt(0)!), 1);
}

export const seedAfter = (seed: number): number => ((seed * 7919 + 1) % SEEDS) + 1;

/** The map that these choices call for. */
export function orderOf({ place, environment, cave }: Setup, seed: number, goal?: string): Order {
  return { seed, environment, goal, style: place === 'wilderness' ? 'outdoors' : cave ? 'cave' : 'dungeon' };
}
