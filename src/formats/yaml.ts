import { isMap, isSeq, type Node } from 'yaml';
import { SETTINGS, standInDraft, type RowDraft, type TableDraft, type VariableDraft } from '../table/draft.ts';
import type { Report } from '../table/problem.ts';
import { YamlNodes, type YamlEntry } from './yaml-nodes.ts';

export interface Drafts {
  tables: TableDraft[];
  variables: VariableDraft[];
}

const ROW_FIELDS = ['text', 'weight', 'shuffle', 'group', 'until', 'ends', 'tags'] as const;

function rowOf(yaml: YamlNodes, entry: Omit<YamlEntry, 'key'> & { key?: string }): RowDraft {
  const { key, line, value } = entry;
  const long = yaml.entries(value).some((field) => field.key.toLowerCase() === 'text');
  if (!long) return { key, line, cells: yaml.texts(entry) };
  const { text, weight, shuffle, group, until, ends, tags } = yaml.fields(value, ROW_FIELDS);
  return {
    key,
    line,
    cells: yaml.texts(text!),
    weight: (weight && yaml.text(weight)) || undefined,
    shuffle: yaml.flag(shuffle),
    group: group && yaml.text(group),
    until: until && yaml.text(until),
    ends: ends && { names: yaml.texts(ends), line: ends.line },
    tags: tags && yaml.texts(tags),
  };
}

function rowsOf(yaml: YamlNodes, entry: Omit<YamlEntry, 'key'> | undefined, report: Report): RowDraft[] {
  if (!entry) return [];
  if (isMap(entry.value)) return yaml.entries(entry.value).map((row) => rowOf(yaml, row));
  yaml.refuseSplitNumbers(entry);
  if (isSeq(entry.value)) return yaml.items(entry).map((row) => rowOf(yaml, row));
  const text = yaml.text(entry);
  if (text) report(entry.line, `"${text.slice(0, 30)}" is not a list. Start each row with "- ", or a range and ": ".`);
  return [];
}

function variablesOf(yaml: YamlNodes, node: Node | null | undefined, file: string, report: Report): VariableDraft[] {
  if (node && !isMap(node)) report(yaml.lineOf(node), 'Variables go by name. Write one like size: {range: 1-4}.');
  return yaml.entries(node).map(({ key, line, value }) => {
    if (!isMap(value))
      report(line, `The variable "${key}" says nothing of itself. Write it like ${key}: {range: 1-4}.`);
    const fields = yaml.fields(value, ['label', 'default', 'values', 'range', 'hidden']);
    const [label, usual, range] = [fields.label, fields.default, fields.range].map((one) => one && yaml.text(one));
    if (fields.values) yaml.refuseSplitNumbers(fields.values);
    const values = fields.values && yaml.texts(fields.values);
    return {
      name: key.toLowerCase(),
      file,
      line,
      label,
      default: usual,
      range,
      values,
      hidden: yaml.flag(fields.hidden),
    };
  });
}

export function readVariables(source: string, file: string, report: Report): Drafts {
  const yaml = new YamlNodes(source, report);
  return { tables: [], variables: variablesOf(yaml, yaml.root, file, report) };
}

export function readYaml(source: string, id: string, file: string, report: Report): Drafts {
  const yaml = new YamlNodes(source, report);
  const { root } = yaml;
  const draft: TableDraft = { id, file, line: 1, settings: {}, rows: [] };
  if (root === undefined) return { tables: [standInDraft(id, file)], variables: [] };
  if (!isMap(root))
    return { tables: [{ ...draft, rows: rowsOf(yaml, { value: root, line: 1 }, report) }], variables: [] };

  const fields = yaml.fields(root, [...SETTINGS, 'columns', 'rows', 'steps', 'picks', 'variables']);
  for (const name of SETTINGS) {
    const entry = fields[name];
    const text = entry && yaml.text(entry);
    if (text) draft.settings[name] = { text, line: entry.line };
  }
  if (fields.rows && fields.steps) report(fields.steps.line, 'A table has "rows" or "steps", not both. Keep one.');
  const rows = fields.rows ?? fields.steps;
  draft.line = rows?.line ?? 1;
  draft.steps = Boolean(fields.steps) && !fields.rows;
  draft.columns = fields.columns && { names: yaml.texts(fields.columns), line: fields.columns.line };
  draft.rows = rowsOf(yaml, rows, report);
  if (fields.picks && !isMap(fields.picks.value)) {
    report(fields.picks.line, 'Picks go under a heading. Add one, such as "Always here:", and list them below it.');
  }
  for (const list of yaml.entries(fields.picks?.value)) {
    const picks = rowsOf(yaml, list, report);
    draft.rows.push(...picks.map((row, at) => ({ ...row, pick: true, group: at === 0 ? list.key : undefined })));
  }
  return { tables: [draft], variables: variablesOf(yaml, fields.variables?.value, file, report) };
}
