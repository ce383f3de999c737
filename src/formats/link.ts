import { titleFromId } from '../table/compile.ts';
import type { Setting, TableDraft } from '../table/draft.ts';
import { listed, quoted, slugOf, type Found, type Log } from './found.ts';
import { cleaned, escaped, markupOf, type Mention, type Phrase, type Run } from './phrase.ts';

/** A file's tables by id, before their references are linked. */
export interface Unlinked {
  id: string;
  file: string;
  /** Pasted text has lost its note's name, so any note that it names may be itself. */
  nameless: boolean;
  tables: Map<string, Found>;
  log: Log;
}

/** A table that references can lead to. */
export interface Target {
  id: string;
  title?: string;
  columns?: string[];
}

const pathOf = (name: string) => name.split('/').map(slugOf).filter(Boolean).join('/');

/** "Notes/Sky^Storms" and "notes/sky^storms" are one name. */
const plainName = (name: string) => name.split('^').map(pathOf).join('^');

/** A note may be named by any tail of its path. */
const tails = (id: string) =>
  pathOf(id)
    .split('/')
    .map((_, at, parts) => parts.slice(at).join('/'));

function namesOf(files: Unlinked[], others: Target[]): Map<string, Target[]> {
  const index = new Map<string, Target[]>();
  const add = (name: string, target: Target) => {
    const targets = index.get(name) ?? index.set(name, []).get(name)!;
    if (!targets.some(({ id }) => id === target.id) && targets.length < 50) targets.push(target);
  };
  for (const file of files) {
    for (const [id, { title, columns, names = [] }] of file.tables) {
      const inNote = [...names.filter((name) => name.startsWith('^')), ...(file.tables.size === 1 ? ['^'] : [])];
      for (const name of inNote) for (const note of tails(file.id)) add(note + plainName(name), { id, title, columns });
      for (const name of names.filter((one) => /^[^^]/.test(one))) add(plainName(name), { id, title, columns });
    }
  }
  for (const target of others) if (!index.has(`${pathOf(target.id)}^`)) add(`${pathOf(target.id)}^`, target);
  return index;
}

function referenceTo(target: Target, { words }: Run, mention: Mention, alone: boolean): string {
  const { waits, times, unlabelled, options = [] } = mention;
  const column = target.columns?.find((name) => name.toLowerCase() === mention.column?.toLowerCase());
  const count = times && times !== '1' ? `${times} x ` : '';
  const call = [count + target.id, ...options, ...(column && !/[,={}|]/.test(column) ? [`column ${column}`] : [])];
  const label = unlabelled || (alone && !waits && words === target.title) ? '' : escaped(words).trim();
  return `{${waits ? 'link' : 'roll'} ${call.join(', ')}${label && ` | ${label}`}}`;
}

/** Makes drafts of what was found. A reference goes live if its table is in these files or among `others`. */
export function linkedDrafts(files: Unlinked[], others: Target[]): TableDraft[][] {
  const index = namesOf(files, others);
  return files.map(({ id: fileId, file, nameless, tables, log }) => {
    const lost: { line: number; words: string }[] = [];

    function targetOf(name: string): Target | undefined {
      const targets = index.get(name.startsWith('^') ? pathOf(fileId) + plainName(name) : plainName(name)) ?? [];
      if (nameless && targets.length === 0 && /^[^^]+\^./.test(name)) return targetOf(name.slice(name.indexOf('^')));
      return targets.find(({ id }) => tables.has(id)) ?? (targets.length === 1 ? targets[0] : undefined);
    }

    const textOf = (phrase: Phrase, line: number) =>
      markupOf(phrase, (run, mention) => {
        const target = targetOf(mention.name);
        if (target) return referenceTo(target, run, mention, phrase.length === 1);
        if (!mention.casual) lost.push({ line, words: quoted(run.words) });
        return escaped(run.words);
      });

    const drafts = [...tables].map(([id, table]): TableDraft => {
      const { line, columns } = table;
      const written: Partial<Record<Setting, string>> = {
        title: cleaned(table.title ?? '').trim() || titleFromId(id),
        about: textOf(table.about ?? [], line),
        dice: table.dice,
        column_by: table.columnBy,
        marks: table.drawn ? 'reroll' : undefined,
      };
      const picks = table.rows
        .filter((row) => row.pick)
        .map((row, at) => ({ ...row, group: at ? undefined : 'Never rolled' }));
      if (picks[0])
        log.notice(picks[0].line, 'Rows with no range are kept as picks, which are chosen and never rolled.');
      const rows = [...table.rows.filter((row) => !row.pick), ...picks].map(
        ({ line: at, key, weight, pick, group, cells }) => {
          const texts = cells.map((cell) => textOf(cell, at) || '-');
          while (texts.length < (columns?.length ?? 1)) texts.push('-');
          return { line: at, key, weight, pick, group, cells: texts };
        },
      );
      const settings = Object.entries(written).flatMap(([name, text]) => (text ? [[name, { text, line }]] : []));
      return {
        id,
        file,
        line,
        settings: Object.fromEntries(settings),
        columns: columns && { names: columns, line },
        rows,
      };
    });
    const names = listed(lost.map(({ words }) => words));
    if (lost[0])
      log.notice(
        lost[0].line,
        `These references match no one table, so they stay as words: ${names}. Add their files to make them roll.`,
      );
    return drafts;
  });
}
