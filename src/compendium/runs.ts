// An entry's words, split at all that can be tapped: other entries, dice, bonuses and saves.
import { proseRuns } from '../dice/prose.ts';
import { splitAtMentions, type Mention } from './mentions.ts';
import { CONDITIONS } from './terms.ts';

export interface Run {
  text: string;
  mention?: Mention;
  /** What a tap rolls. */
  dice?: string;
}

const CONDITION = new RegExp(String.raw`\b(${CONDITIONS.join('|')})\b`, 'i');
const BONUS = String.raw`[+−]\d+`;
const ABILITY = '(?:Str|Dex|Con|Int|Wis|Cha)';

/** An attack opens its line with its bonus. A save or a check is the hero's, whose modifier only the player knows. */
const D20 = new RegExp(
  String.raw`(^${BONUS}(?=,|:| spell)|${BONUS}(?= to hit)|\bDC \d+ (?:${ABILITY}\b|[A-Z]\w+(?: \w+){0,2}? check)|\b${ABILITY} save|\b(?:[Mm]elee|[Rr]anged) spell attack)`,
);

function d20For(words: string): string {
  return /^[+−]/.test(words) ? `d20${words.replace('−', '-')}`.replace(/\+0$/, '') : 'd20';
}

/** Splits the plain runs further. What `split` finds comes in its odd places. */
function splitPlain(runs: Run[], split: (text: string) => string[], found: (text: string) => Run): Run[] {
  return runs.flatMap((run) =>
    run.mention || run.dice ? run : split(run.text).map((text, at) => (at % 2 ? found(text) : { text })),
  );
}

const withDice = (runs: Run[]) => splitPlain(runs, proseRuns, (text) => ({ text, dice: text }));

const withConditions = (runs: Run[]) =>
  splitPlain(
    runs,
    (text) => text.split(CONDITION),
    (text) => ({ text, mention: { kind: 'condition', name: text } }),
  );

const withD20s = (runs: Run[], pattern: RegExp) =>
  splitPlain(
    runs,
    (text) => text.split(pattern),
    (text) => ({ text, dice: d20For(text) }),
  );

export const runsOf = (line: string): Run[] =>
  withConditions(withDice(withD20s(splitAtMentions(line), D20))).filter(({ text }) => text);

/** For a line of modifiers, each of which is added to a d20. */
export const bonusRunsOf = (line: string): Run[] => withD20s([{ text: line }], new RegExp(`(${BONUS})`));
