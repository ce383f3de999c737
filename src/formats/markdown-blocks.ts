import type { List, Nodes, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { readDelimited, separatorOf } from './delimited.ts';
import type { Found, Log } from './found.ts';
import { cellOf } from './grid-layout.ts';
import { gridTables } from './grid.ts';
import { follows, leadingKey } from './keys.ts';
import { markdownPhrase } from './markdown-inline.ts';
import { withoutStart, wordsOf } from './phrase.ts';
import { linesIn, readPlainText } from './text.ts';

export const lineOf = (node: Nodes): number => node.position!.start.line;

export function gridOf(table: Table, log: Log): Found[] {
  const rows = table.children.map((row) => ({
    line: lineOf(row),
    cells: row.children.map((cell, at) => {
      // A header's `dice: d6` names the table's dice, and is not itself a roll.
      const heads = row === table.children[0] && (at === 0 || /^dice:/i.test(toString(cell)));
      return cellOf(heads ? [{ words: toString(cell, { includeHtml: false }) }] : markdownPhrase(cell));
    }),
  }));
  const [header = [], ...body] = rows.map((row) => row.cells);
  const overflows = body.findIndex((cells) => cells.slice(table.align!.length).some(Boolean));
  if (overflows >= 0)
    log.problem(rows[overflows + 1]!.line, 'This row has more cells than the header. Write a bar in a cell as \\|.');
  return gridTables(rows, log, header.some(Boolean));
}

export function listOf(list: List, lines: string[]): Found {
  const items = list.children.map((item) => {
    const phrase = markdownPhrase(item);
    const number = list.ordered
      ? /\d+/.exec(lines[lineOf(item) - 1]!.slice(item.position!.start.column - 1))?.[0]
      : undefined;
    return { line: lineOf(item), phrase, number, lead: leadingKey(phrase.map((run) => run.words).join('')) };
  });
  const counts = items.some((item, at) => follows(items[at - 1]?.lead?.key, item.lead?.key));
  const ranged = counts && items.filter((item) => item.lead).length * 2 > items.length;
  // Markdown counts for a list that is written "1." all the way down.
  const numbered = items.length === 1 || items.some((item) => item.number !== items[0]!.number);
  return {
    line: lineOf(list),
    rows: items.map(({ line, phrase, number, lead }) =>
      ranged
        ? { line, key: lead?.key ?? wordsOf(phrase), cells: [withoutStart(phrase, lead?.length ?? 0)] }
        : { line, key: numbered ? number : undefined, cells: [phrase] },
    ),
    doubtful: !ranged,
  };
}

/** Rows typed or pasted into a note with no Markdown round them, or a table that lacks its line of dashes. */
export function looseTables(source: string[], first: number, log: Log): Found[] {
  const keys = source.flatMap((line) => leadingKey(line.replace(/^[ |]+/, '').replace(/[,;\t]/, ' '))?.key ?? []);
  const entries = source.length > 2 && source.every((line) => /^[\p{Lu}\d][^:*`[|]{0,50}(?<![.,])$/u.test(line.trim()));
  if (!entries && !keys.some((key, at) => follows(keys[at - 1], key))) return [];
  const text = source.map((line) => (/^[ |:-]+$/.test(line) ? '' : line)).join('\n');
  const separator = separatorOf(text);
  return separator
    ? readDelimited('\n'.repeat(first - 1) + text, separator, log)
    : readPlainText(linesIn(text, first), log);
}
