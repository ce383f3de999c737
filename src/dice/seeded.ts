import { diceFrom, type Dice } from './source.ts';

/** The same seed gives the same dice everywhere (SplitMix32). */
export function seededDice(seed: number): Dice {
  let state = seed | 0;
  return diceFrom(() => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  });
}
