import type { List, Nodes, RootContent, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { titleFromId } from '../table/compile.ts';
import { readDelimited, separatorOf } from './delimited.ts';
import { diceInProse } from './formulas.ts';
import { listed, type Found, type Log } from './found.ts';
import { cellOf } from './grid-layout.ts';
import { gridTables } from './grid.ts';
import { spanOf } from './infer-dice.ts';
import { follows, leadingKey, titled } from './keys.ts';
import { markdownPhrase, parseMarkdown } from './markdown-inline.ts';
import { withoutStart, wordsOf } from './phrase.ts';
import { linesIn, readPlainText } from './text.ts';

const BLOCK_ID = /^[ >]*\^([\w-]+)[ \t]*$/;

const lineOf = (node: Nodes) => node.position!.start.line;
const unquoted = (nodes: RootContent[]): RootContent[] =>
  nodes.flatMap((node) => (node.type === 'blockquote' ? unquoted(node.children) : node));

function gridOf(table: Table, log: Log): Found[] {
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

function listOf(list: List, lines: string[]): Found {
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
  const numbered = items.some((item) => item.number !== items[0]!.number);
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
function looseTables(source: string[], first: number, log: Log): Found[] {
  const keys = source.flatMap((line) => leadingKey(line.replace(/^[ |]+/, '').replace(/[,;\t]/, ' '))?.key ?? []);
  if (!keys.some((key, at) => follows(keys[at - 1], key))) return [];
  const text = source.map((line) => (/^[ |:-]+$/.test(line) ? '' : line)).join('\n');
  const separator = separatorOf(text);
  return separator
    ? readDelimited('\n'.repeat(first - 1) + text, separator, log)
    : readPlainText(linesIn(text, first), log);
}

/** Reads the tables and lists of a note, Dice Roller's among them. */
export function readMarkdown(text: string, log: Log): Found[] {
  const lines = text.split('\n');
  // Left in place, a block id would be one more row of its table.
  const nodes = unquoted(parseMarkdown(lines.map((line) => line.replace(BLOCK_ID, '')).join('\n')).children);
  const tables: Found[] = [];
  const skipped: number[] = [];
  const headings: string[] = [];
  const ends = (node: Nodes | undefined) => !node || node.type === 'heading';
  let heading: string | undefined;
  let prose: RootContent[] = [];

  nodes.forEach((node, at) => {
    const [before, after] = [nodes[at - 1], nodes[at + 1]];
    const [start, end] = [lineOf(node), node.position!.end.line];
    const bold = node.type === 'paragraph' && node.children.length === 1 && node.children[0]!.type === 'strong';
    if (node.type === 'heading' || (bold && after && after.type !== 'paragraph')) {
      const subtitle = node.type === 'heading' && before?.type === 'heading' && node.depth > before.depth + 1;
      if (!subtitle) heading = wordsOf(markdownPhrase(node));
      if (node.type === 'heading') headings.splice(node.depth - 1, Infinity, toString(node));
      prose = [];
      return;
    }
    const block = lines
      .slice(end, after && lineOf(after))
      .map((line) => BLOCK_ID.exec(line)?.[1])
      .find(Boolean);
    const nearby = () =>
      [
        ...prose
          .slice(-3)
          .toReversed()
          .map((one) => toString(one)),
        ...headings.toReversed(),
      ].flatMap(diceInProse);
    const { title, dice } = titled(heading ?? '');
    let found: Found[] = [];
    if (node.type === 'table') found = gridOf(node, log);
    else if (node.type === 'paragraph' || node.type === 'code')
      found = looseTables(
        lines.slice(start - 1, end).filter((line) => !/^(?:```|~~~)/.test(line)),
        start + Number(/^(?:```|~~~)/.test(lines[start - 1]!)),
        log,
      );
    else if (node.type === 'list') {
      const list = listOf(node, lines);
      const fits = nearby()
        .slice(0, 3)
        .some((near) => spanOf(near)?.max === list.rows.length);
      const sentences = list.rows.filter((row) => /[.:]$/.test(wordsOf(row.cells[0]))).length * 2 > list.rows.length;
      const flat = node.children.every((item) => item.children.length === 1);
      const whole = nodes.every((other) => other.type !== 'paragraph' && other.type !== 'table');
      const first = prose.length === 0 && (heading !== undefined || tables.length === 0);
 const alone = first && ends(after) && flat && (node.ordered || !sentences || whole);
      const meant = block || !list.doubtful || (dice && after?.type !== 'table') || (fits && node.ordered) || alone;
      if (meant && (list.rows.length > 1 || block)) found = [{ ...list, doubtful: false }];
      else skipped.push(start);
    }
    if (found.length === 0) {
      if (node.type !== 'yaml') prose.push(node);
      return;
    }

    const intro = prose.length === 1 && prose[0]!.type === 'paragraph' ? markdownPhrase(prose[0]!) : [];
    for (const table of found) {
      table.names = [block, heading].flatMap((name) => (name ? `^${name}` : []));
      table.nearby = [...(table.nearby ?? []), ...nearby()];
      if (found.length > 1) continue;
      table.title ??= title ?? (block && titleFromId(block));
      table.dice ??= dice;
      if (!table.about?.length && !intro.some((run) => run.mention?.unlabelled)) table.about = intro;
    }
    for (const table of found) tables.push(table);
    [heading, prose] = [undefined, []];
  });
  const why = 'To roll one, name its die in the heading above it, or put a ^name on the line below it.';
  if (skipped[0])
    log.notice(skipped[0], `Lists that do not look like tables are left out (line ${listed(skipped)}). ${why}`);
  return tables;
}
