import { Document, isSeq, Pair, Scalar, visit, YAMLMap } from 'yaml';
import { SETTINGS, type RowDraft, type TableDraft } from '../../table/draft.ts';

/** A draft as a table file, laid out as a person would write it. */
export function toYaml({ settings, columns, steps, rows }: TableDraft): string {
  const document = new Document({}, { schema: 'failsafe' });
  const inline = (items: string[]) => document.createNode(items, { flow: true });

  function rowNode({ cells, weight, shuffle, group, until, ends, tags, pick }: RowDraft) {
    const text = cells.length === 1 ? cells[0] : document.createNode(cells, { flow: cells.join().length < 100 });
    const more = {
      weight,
      group: pick ? undefined : group,
      until,
      ends: ends && inline(ends.names),
      shuffle: shuffle ? 'yes' : undefined,
      tags: tags && inline(tags),
    };
    return document.createNode(Object.values(more).some(Boolean) ? { text, ...more } : text);
  }

  function listNode(list: RowDraft[]) {
    if (list.every((row) => row.key === undefined)) return document.createNode(list.map(rowNode));
    const map = new YAMLMap();
    map.items = list.map((row) => new Pair(new Scalar(row.key ?? ''), rowNode(row)));
    return map;
  }

  for (const name of SETTINGS) if (settings[name]) document.set(name, document.createNode(settings[name].text));
  if (columns) document.set('columns', inline(columns.names));
  document.set(steps ? 'steps' : 'rows', listNode(rows.filter((row) => !row.pick)));
  const picks = new Map<string, RowDraft[]>();
  let heading = 'Picks';
  for (const row of rows.filter(({ pick }) => pick)) {
    heading = row.group ?? heading;
    picks.set(heading, [...(picks.get(heading) ?? []), row]);
  }
  if (picks.size > 0)
    document.set('picks', document.createNode(new Map([...picks].map(([name, list]) => [name, listNode(list)]))));

  visit(document, {
    Scalar(_, node, path) {
      // Single quotes keep a backslash as it is, and a dash in a list of cells needs quotes.
      if (isSeq(path.at(-1)) && node.value === '-') node.type = 'QUOTE_SINGLE';
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false });
}
