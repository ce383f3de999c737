import { attempt } from './fault.ts';
import type { Formula } from './formula.ts';
import { parseFormula } from './parse.ts';

const DIE = String.raw`\d{0,3}d(?:\d{1,3}(?: with d100)?)`;
// A minus needs spaces on both sides or neither, and "d6-sided" or "1d4 + 2nd" add nothing.
const MORE = String.raw`(?:(?: [+−×-] |[+−×-])(?:${DIE}|\d+(?:,\d{3})*|tier|level)\b)*`;
const IN_PROSE = new RegExp(String.raw`(?<![\w/)])${DIE}\b${MORE}`, 'g');

/** Splits prose at the dice that it names. */
export function splitAtDice(prose: string): { text: string; formula?: Formula }[] {
  const runs: { text: string; formula?: Formula }[] = [];
  let from = 0;
  for (const { 0: text, index } of prose.matchAll(IN_PROSE)) {
    const formula = attempt(
      () => parseFormula(text.replaceAll(',', '')),
      () => {},
    );
    if (formula === undefined) continue;
    runs.push({ text: prose.slice(from, index) }, { text, formula });
    from = index + text.length;
  }
  return [...runs, { text: prose.slice(from) }].filter((run) => run.text);
}
