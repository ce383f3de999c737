import type { Nodes, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { titleFromId } from '../table/compile.ts';
import { diceInProse } from './formulas.ts';
import { listed, type Found, type Log } from './found.ts';
import { spanOf } from './infer-dice.ts';
import { follows, titled } from './keys.ts';
import { gridOf, lineOf, listOf, looseTables } from './markdown-blocks.ts';
import { markdownPhrase, parseMarkdown } from './markdown-inline.ts';
import { wordsOf } from './phrase.ts';

const BLOCK_ID = /^[ >]*\^([\w-]+)[ \t]*$/;

const unquoted = (nodes: RootContent[]): RootContent[] =>
  nodes.flatMap((node) => (node.type === 'blockquote' ? unquoted(node.children) : node));

/** Left as they are, a block id would be one more row of its table, and an empty line would cut a table short. */
function mended(lines: string[]): string {
  const isRow = (at: number) => /^ *\|/.test(lines[at] ?? '');
  const isRule = (at: number) => /^[ |:]*-[ |:-]*$/.test(lines[at] ?? '');
  const isGap = (at: number) => !lines[at]!.trim() && isRow(at - 1) && isRow(at + 1) && !isRule(at + 2);
  return lines.map((line, at) => (isGap(at) ? '| |' : line.replace(BLOCK_ID, ''))).join('\n');
}

/** Reads the tables and lists of a note, Dice Roller's among them. */
export function readMarkdown(text: string, log: Log): Found[] {
  const lines = text.split('\n');
  const nodes = unquoted(parseMarkdown(mended(lines)).children);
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
      const open = heading === undefined ? tables.at(-1) : undefined;
      if (open && !open.columns && follows(open.rows.at(-1)?.key, list.rows[0]!.key)) {
        log.notice(start, 'These rows carry on the count, so they join the table above.');
        open.rows = open.rows.concat(list.rows);
        return;
      }
      const fits = nearby()
        .slice(0, 3)
        .some((near) => spanOf(near)?.max === list.rows.length);
      const sentences = list.rows.filter((row) => /[.:]$/.test(wordsOf(row.cells[0]))).length * 2 > list.rows.length;
      const flat = node.children.every((item) => item.children.length === 1);
      const whole = nodes.every((other) => other.type !== 'paragraph' && other.type !== 'table');
      const first = prose.length === 0 && (heading !== undefined || tables.length === 0);
      const alone = first && flat && (ends(after) ? node.ordered || !sentences || whole : node.ordered && !sentences);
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
