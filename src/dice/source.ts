/** Like dice that are thrown together. */
export interface Handful {
  count: number;
  sides: number;
  /** What the roll needs of them: only their sum, every face, a digit from each, or each d6 as a Fate die. */
  read: 'sum' | 'faces' | 'digits' | 'fate';
  /** What the roll is for, to tell a player who holds real dice. */
  purpose: string;
}

/** Gives a face for each die. Where only the sum is read, it may give the sum alone. */
export type Dice = (handful: Handful) => number[];

const RANGE = 2 ** 32;

// Several times quicker than %, which is slow on numbers past 2 ** 31.
const remainder = (value: number, sides: number) => (value - Math.floor(value / sides) * sides) | 0;

export function diceFrom(next: () => number): Dice {
  return ({ count, sides }) => {
    // Values past the last whole multiple would favour the low faces.
    const fair = RANGE - remainder(RANGE, sides);
    const faces: number[] = [];
    while (faces.length < count) {
      const value = next();
      if (value < fair) faces.push(remainder(value, sides) + 1);
    }
    return faces;
  };
}

export function randomDice(): Dice {
  const store = new Uint32Array(256);
  let left = 0;
  return diceFrom(() => {
    if (left === 0) left = crypto.getRandomValues(store).length;
    return store[--left]!;
  });
}

export interface Throw {
  count: number;
  sides: number;
  faces: number[];
}

/** Gives earlier throws again for as long as the same dice are asked for, then turns to `rest`. */
export function replayedDice(throws: readonly Throw[], rest: Dice): Dice {
  let next = 0;
  return (handful) => {
    const earlier = throws[next++];
    return earlier?.count === handful.count && earlier.sides === handful.sides ? earlier.faces : rest(handful);
  };
}
