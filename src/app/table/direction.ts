// Which way a row or a table runs, by its own words and whatever the site's language.
import { RIGHT_TO_LEFT, withFiguresIsolated } from '../../table/direction.ts';
import type { Live } from '../../table/part.ts';
import type { Span } from '../../table/wording.ts';
import type { CitedSpan } from './cite.ts';

/** Unicode's invisible marks: one that makes a paragraph run right to left, and a pair round what does not. */
const [RIGHT_TO_LEFT_MARK, OPEN, CLOSE] = ['\u200f', '\u2066', '\u2069'];

/** Not the "d" of "2d6". */
const WORD = /(?<![\p{L}\d])\p{L}{2,}/gu;

const textOf = (spans: Span[]) => spans.map(({ text }) => text).join('');

/** The first word decides, unless it is outnumbered, as our "Roll" is in a Hebrew row. Figures alone have no direction. */
function directionIn(spans: Span[]): 'ltr' | 'rtl' | undefined {
  const text = textOf(spans);
  if (!RIGHT_TO_LEFT.test(text)) return text.search(WORD) < 0 ? undefined : 'ltr';
  const runsLeft = (text.match(WORD) ?? []).map((word) => RIGHT_TO_LEFT.test(word));
  return runsLeft[0] || 2 * runsLeft.filter(Boolean).length >= runsLeft.length ? 'rtl' : 'ltr';
}

const isAuthors = ({ reference }: Span) => !reference || Boolean(reference.label);

/** That of most of its rows. A row that only says "Roll on …" has no say. */
export function tableDirection(rows: Span[][][]): 'ltr' | 'rtl' | undefined {
  const directions = rows.flatMap((cells) => directionIn(cells.flat().filter(isAuthors)) ?? []);
  if (directions.length === 0) return undefined;
  return 2 * directions.filter((one) => one === 'rtl').length >= directions.length ? 'rtl' : 'ltr';
}

/** Words that are all in another script, such as "50% chance". If they are a sentence, their stop goes with them. */
function isolatedPhrase(text: string): string {
  return text.replace(/^\s*\p{Lu}.* .*\.$|[−+]?\w(?:[^()]*[\w%+])?/gu, (phrase) =>
    phrase.replace(/\S.*/, `${OPEN}$&${CLOSE}`),
  );
}

function isolatedSpan(span: CitedSpan): CitedSpan {
  const { text, formula, citation } = span;
  if (formula !== undefined) return { ...span, text: OPEN + text + CLOSE };
  // Brackets stay outside, since one of a pair may be the row's.
  const notes = citation?.notes.replace(/^ \(|^, /, `$&${OPEN}`);
  return {
    ...span,
    text: RIGHT_TO_LEFT.test(text) ? withFiguresIsolated(text) : isolatedPhrase(text),
    citation: citation && { ...citation, notes: notes!, close: CLOSE + citation.close },
  };
}

/** Two spans that are one phrase of ours: "Roll on …" and its stop, or "Roll " and its dice. */
function opensPhrase(spans: Span[], at: number): boolean {
  const [span, next] = [spans[at], spans[at + 1]];
  if (span?.reference)
    return (span.reference as Live).stance === 'alone' && !span.reference.label && next?.text === '.';
  return span?.text === 'Roll ' && next?.formula !== undefined;
}

/** Marks a row that has right-to-left words, so that its dice, figures and English keep their own order. */
export function directed(spans: CitedSpan[]): CitedSpan[] {
  if (!RIGHT_TO_LEFT.test(textOf(spans))) return spans;
  const isRightToLeft = directionIn(spans) === 'rtl';
  const marked = spans.flatMap((span, at): CitedSpan[] => {
    if (opensPhrase(spans, at - 1)) return [span, { text: CLOSE }];
    if (opensPhrase(spans, at)) return [{ text: OPEN }, { ...span, text: withFiguresIsolated(span.text) }];
    return [isRightToLeft ? isolatedSpan(span) : { ...span, text: withFiguresIsolated(span.text) }];
  });
  return isRightToLeft ? [{ text: RIGHT_TO_LEFT_MARK }, ...marked] : marked;
}
