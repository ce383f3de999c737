import { Fault } from './fault.ts';
import type { Dice, Handful } from './source.ts';

export function handfulName({ count, sides, read }: Handful): string {
  return read === 'digits' ? `d${'6'.repeat(count)}` : `${count === 1 ? '' : count}d${sides}`;
}

const typedNumbers = (typed: string): string[] => typed.split(/[\s,+]+/).filter(Boolean);

function face(typed: string, sides: number): number {
  // Real dice show 00 for 100, and 0 for 10.
  const value = (sides === 100 && typed === '00') || (sides === 10 && typed === '0') ? sides : Number(typed);
  if (/^\d+$/.test(typed) && value >= 1 && value <= sides) return value;
  throw new Fault(`A d${sides} cannot show ${typed}. Give a number from 1 to ${sides}.`);
}

/** The faces that a player typed for one handful: each die, or their sum where that is all the roll needs. */
export function typedFaces(typed: string, handful: Handful): number[] {
  const { count, sides, read } = handful;
  const numbers = read === 'digits' ? [...typedNumbers(typed).join('')] : typedNumbers(typed);
  if (numbers.length === count) return numbers.map((number) => face(number, sides));
  const name = handfulName(handful);
  if (numbers.length !== 1 || read !== 'sum') {
    throw new Fault(count === 1 ? `Give one number for the ${name}.` : `Give all ${count} dice of the ${name}.`);
  }
  const sum = Number(numbers[0]);
  if (Number.isInteger(sum) && sum >= count && sum <= count * sides) return [sum];
  throw new Fault(`${name} cannot total ${numbers[0]}. Give a number from ${count} to ${count * sides}.`);
}

/** Takes one listed number for each die, in the order thrown, and then turns to `rest`. */
export function listedDice(list: string, rest: Dice): Dice {
  const numbers = typedNumbers(list);
  return (handful) => {
    if (handful.read === 'digits' && numbers[0]?.length === handful.count) return typedFaces(numbers.shift()!, handful);
    const faces = numbers.splice(0, handful.count).map((number) => face(number, handful.sides));
    return faces.length === handful.count
      ? faces
      : [...faces, ...rest({ ...handful, count: handful.count - faces.length })];
  };
}
