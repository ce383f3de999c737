// Lists with no numbers: an entry to a line, or to a bullet.
import { isFinished } from '../../table/wording.ts';
import { quoted, slugOf, type Found, type Log } from '../found.ts';
import { titled } from '../headings.ts';
import { htmlPhrase } from '../html.ts';
import { carriesOn } from '../loose-lines.ts';
import { ODDS_HEADING } from '../weights.ts';
import { headingOf, type TextLine } from './lines.ts';

/** A line that is a title, or an entry without its mark. */
type Sorted = TextLine & { isTitle?: boolean; problem?: string };

const BULLET = /^[-*•●▪◦–](?: |$)/;
const QUOTED = /^(["'])(.*)\1,?$/;

const isLower = ({ text }: TextLine) => /^\p{Ll}/u.test(text);
const isMarked = ({ text }: TextLine) => /:$|^#+ /.test(text);
const mayBeTitle = (line: TextLine) => !isLower(line) && !isFinished(line.text) && line.text.split(' ').length <= 5;

/** Where entries have a bullet, an indent, or the quotes and commas of a program's list, the other lines are titles. */
function byMarks(lines: TextLine[]): Sorted[] | undefined {
  const count = (pattern: RegExp) => lines.filter(({ text }) => pattern.test(text)).length;
  if (count(/^["'].*["'],$/) * 2 >= lines.length) {
    const worded = lines.filter(({ text }) => /[^[\](){},;]/.test(text));
    return worded.map((line) => ({ ...line, isTitle: !QUOTED.test(line.text), text: line.text.replace(QUOTED, '$2') }));
  }
  if (count(BULLET) > 1) {
    const sorted: Sorted[] = [];
    for (const line of lines) {
      const last = sorted.at(-1);
      const isLoose = !BULLET.test(line.text);
      const runsOn = last && !last.isTitle && !line.parted && !line.text.endsWith(':');
      if (isLoose && runsOn && (line.indented || carriesOn(last.text, [line.text], false)))
        last.text += ` ${line.text}`;
      else sorted.push({ ...line, isTitle: isLoose, text: line.text.replace(BULLET, '') });
    }
    return sorted;
  }
  const heads = (line: TextLine, at: number) => line.indented || (lines[at + 1]?.indented && lines[at + 2]?.indented);
  return !lines[0]!.indented && lines.every(heads)
    ? lines.map((line) => ({ ...line, isTitle: !line.indented }))
    : undefined;
}

/** Otherwise a title ends in a colon, names dice, or opens a block of lines that it is unlike. */
function byBlocks(lines: TextLine[], name: string): Sorted[] {
  const spaced = lines.slice(1).every((line) => line.parted);
  const starts = lines.flatMap((line, at) => (at === 0 || (line.parted && !spaced) ? at : []));
  const blocks = starts.map((start, at) => lines.slice(start, starts[at + 1]));
  const allTitled = blocks.length > 1 && blocks.every((block) => block.length > 2 && mayBeTitle(block[0]!));

  return blocks.flatMap(([first, ...rest], at): Sorted[] => {
    const { text } = first!;
    const namesDice = /^1?d\d+\b|\)$/i.test(text) && titled(text).dice && !/\dd\d/.test(rest[0]?.text ?? '');
    const isOwnName = slugOf(text) === slugOf(name) || /^(?:results?|names?)$/i.test(text) || rest.length === 0;
    const isUnlike = rest.every(isLower) || rest.every((line) => isFinished(line.text));
    const headsOdds =
      text.split(' ').some((word) => ODDS_HEADING.test(word)) &&
      !/\d/.test(text) &&
      rest.every((line) => line.text.includes('%'));
    const isTitle = Boolean(namesDice) || headsOdds || (at === 0 && isOwnName) || (allTitled && isUnlike);
    const problem = `${quoted(text)} may be a title or an entry. Put a colon after each title, or remove the empty lines.`;
    const opening = { ...first!, isTitle, problem: allTitled && !isTitle ? problem : undefined };
    // Below an entry, a line may end in a colon and still be one.
    return isMarked(opening)
      ? [first!, ...rest].map((line) => ({ ...line, isTitle: isMarked(line) }))
      : [opening, ...rest];
  });
}

/** The first line of a sentence that runs on to the next, as it does in prose. */
function wrappedLine(lines: TextLine[]): TextLine | undefined {
  let start: TextLine | undefined;
  for (const line of lines) {
    if (start && isLower(line) && /[.!?]$/.test(line.text)) return start;
    if (!isLower(line)) start = line.text.length > 55 && /^\p{Lu}.*[^.!?]$/u.test(line.text) ? line : undefined;
  }
  return undefined;
}

/** `name` is the file's, which a title may repeat. */
export function bareLists(lines: TextLine[], name: string, { notice }: Log): Found[] {
  if (lines.length < 2) return [];
  const marked = byMarks(lines);
  const wrapped = marked ? undefined : wrappedLine(lines);
  if (wrapped) {
    notice(
      wrapped.line,
      'A sentence runs on from this line to the next, so this is prose. In a list, an entry has one line.',
    );
    return [];
  }
  const lists: { above: Sorted[]; rows: Sorted[] }[] = [];
  for (const line of marked ?? byBlocks(lines, name)) {
    if (lists.length === 0 || (line.isTitle && lists.at(-1)!.rows.length > 0)) lists.push({ above: [], rows: [] });
    lists.at(-1)![line.isTitle ? 'above' : 'rows'].push(line);
  }
  return lists.map(({ above, rows }) => ({
    line: (above[0] ?? rows[0]!).line,
    ...headingOf(above),
    rows: rows.map(({ line, text, problem }) => ({ line, problem, cells: [htmlPhrase(text)] })),
  }));
}
