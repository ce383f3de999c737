import { diceInProse } from './formulas.ts';
import { slugOf, type Found, type Log } from './found.ts';
import { cellOf, runsAcross } from './grid-layout.ts';
import { gridTables } from './grid.ts';
import { htmlPhrase } from './html.ts';
import { diceHeading, titled } from './keys.ts';
import { cleaned } from './phrase.ts';
import { numberedTables, type Line } from './text-rows.ts';

export const linesIn = (text: string, first = 1) =>
  text.split('\n').map((one, at) => ({ line: first + at, text: one }));

const BULLET = /^[-*•●▪◦–] /;

/** The lines above a table: a title, a description and a header such as "d4 Omen", in any order. */
function headingOf(lines: Line[]): Omit<Found, 'rows' | 'line'> {
  const texts = lines.map(({ text }) => text.replace(/^#+ /, '').replaceAll('\\n', ' '));
  const at = texts.findLastIndex((text) => text.length < 80 && titled(text).dice);
  const header = at >= 0 ? titled(texts[at]!) : undefined;
  const rest = texts.filter((text, down) => down !== at && !/^(?:roll|die)(?: results?)?$|^results?$/i.test(text));
  const titles = rest[0] !== undefined && rest[0].length < 80 && !(at === 0 && header?.title && rest[0] === texts[1]);
  const title = titles && !rest[0]!.endsWith('.') ? titled(rest.shift()!).title : undefined;
  return {
    title: title ?? header?.title,
    dice: header?.dice,
    about: htmlPhrase(rest.join(' ')),
    nearby: texts.flatMap(diceInProse),
  };
}

function isProse(lines: Line[]): boolean {
  const wraps = ({ text }: Line, at: number) =>
    text.length > 55 && /^\p{Lu}.*[^.!?]$/u.test(text) && /^\p{Ll}/u.test(lines[at + 1]?.text ?? '');
  return lines.length < 2 || lines.some(wraps);
}

/** Lists with no numbers: an entry to a line, or to a bullet. A heading after an empty line starts another. */
function bareLists(lines: Line[], name: string): Found[] {
  const bulleted = lines.filter(({ text }) => BULLET.test(text)).length > 1;
  if (!bulleted && isProse(lines)) return [];
  const spaced = lines.slice(1).every((line) => line.parted);
  const lists: { above: Line[]; rows: Line[] }[] = [{ above: [], rows: [] }];
  lines.forEach((line, at) => {
    const [{ text }, list, next] = [line, lists.at(-1)!, lines[at + 1]];
    const heads =
      /:$|^#+ /.test(text) || (/^1?d\d+\b|\)$/i.test(text) && titled(text).dice && !next?.text.match(/\dd\d/));
    const first =
      at === 0 && (slugOf(text) === slugOf(name) || /^(?:results?|names?)$/i.test(text) || (next?.parted && !spaced));
    const opens = at === 0 || (line.parted && !spaced);
    if (bulleted ? !BULLET.test(text) && (line.parted || list.rows.length === 0) : first || (opens && heads)) {
      if (list.rows.length > 0) lists.push({ above: [line], rows: [] });
      else list.above.push(line);
    } else if (bulleted && !BULLET.test(text)) list.rows.at(-1)!.text += ` ${text}`;
    else list.rows.push({ ...line, text: bulleted ? text.replace(BULLET, '') : text });
  });
  return lists.map(({ above, rows }) => ({
    line: (above[0] ?? rows[0]!).line,
    ...headingOf(above),
    rows: rows.map(({ line, text }) => ({ line, cells: [htmlPhrase(text)] })),
  }));
}

/** A line of ranges over a line of results. */
function acrossTable(raw: Line[], log: Log): Found[] | undefined {
  const cellsOf = ({ line, text }: Line, gap: RegExp) => ({
    line,
    cells: text
      .trim()
      .split(gap)
      .map((cell) => cellOf(htmlPhrase(cell))),
  });
  const [keys, results] = raw.slice(-2);
  const top = keys && results && cellsOf(keys, /\s+/);
  if (!top || top.cells.length < 3 || !runsAcross(top) || !(top.cells[0]!.key || diceHeading(top.cells[0]!.words)))
    return undefined;
  const below = [/\s{2,}/, /\s+/]
    .map((gap) => cellsOf(results, gap))
    .find(({ cells }) => cells.length === top.cells.length);
  if (below) return gridTables([...raw.slice(0, -2).map((line) => cellsOf(line, /\n/)), top, below], log);
  log.problem(results.line, 'These results do not line up with the ranges above. Put two spaces between results.');
  return [];
}

/** Reads typed lists and text pasted from a PDF. `name` is the file's, which a title may repeat. */
export function readPlainText(source: Line[], log: Log, name = ''): Found[] {
  const raw = source.flatMap((line, at) =>
    cleaned(line.text).trim() ? { ...line, parted: at > 0 && !source[at - 1]!.text.trim() } : [],
  );
  const across = acrossTable(raw, log);
  if (across) return across;
  const lines = raw
    .map((line) => ({ ...line, text: cleaned(line.text).trim() }))
    .filter(({ text }) => !/^[-=_]{3,}$/.test(text));
  const tables = numberedTables(lines, log);
  if (tables.length === 0) return bareLists(lines, name);
  return tables.map(({ above, rows }) => ({
    line: (above.at(-1) ?? rows[0]!).line,
    ...headingOf(above),
    rows: rows.map(({ line, key, text, group }) => ({ line, key, group, cells: [htmlPhrase(text)] })),
  }));
}
