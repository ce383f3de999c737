import { attempt } from './fault.ts';
import type { Formula } from './formula.ts';
import { parseFormula } from './parse.ts';
import { asTyped, DICE_IN_PROSE } from './prose.ts';

/** Splits prose at the dice that it names. */
export function splitAtDice(prose: string): { text: string; formula?: Formula }[] {
  const runs: { text: string; formula?: Formula }[] = [];
  let from = 0;
  for (const { 0: text, index } of prose.matchAll(DICE_IN_PROSE)) {
    const formula = attempt(
      () => parseFormula(asTyped(text)),
      () => {},
    );
    if (formula === undefined) continue;
    runs.push({ text: prose.slice(from, index) }, { text, formula });
    from = index + text.length;
  }
  return [...runs, { text: prose.slice(from) }].filter((run) => run.text);
}
