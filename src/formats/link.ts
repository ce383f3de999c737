import { titleFromId } from '../table/compile.ts';
import { standInDraft, type Setting, type TableDraft } from '../table/draft.ts';
import { listed, quoted, slugOf, type Found, type Log } from './found.ts';
import { cleaned, escaped, markupOf, type Phrase } from './phrase.ts';
import { referenceTo, targetOf, type Target } from './references.ts';
import { isFaulty } from './settle.ts';

/** A file's tables by id, before their references are linked. */
export interface Unlinked {
  id: string;
  file: string;
  /** Pasted text has lost its note's name, so any note that it names may be itself. */
  nameless: boolean;
  tables: Map<string, Found>;
  log: Log;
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
    for (const [id, table] of file.tables) {
      const [names, target] = [table.names ?? [], targetOf(id, table)];
      const inNote = [...names.filter((name) => name.startsWith('^')), ...(file.tables.size === 1 ? ['^'] : [])];
      for (const name of inNote) for (const note of tails(file.id)) add(note + plainName(name), target);
      for (const name of names.filter((one) => /^[^^]/.test(one))) add(plainName(name), target);
    }
  }
  for (const target of others) if (!index.has(`${pathOf(target.id)}^`)) add(`${pathOf(target.id)}^`, target);
  return index;
}

/** Gives a phrase on a line as row text. */
type Write = (phrase: Phrase, line: number) => string;

function draftOf(id: string, table: Found, { id: fileId, file, log }: Unlinked, textOf: Write): TableDraft {
  const { line, columns, origin } = table;
  const title = cleaned(table.title ?? '').trim() || titleFromId(id);
  if (isFaulty(table)) return { ...standInDraft(id, file, line), settings: { title: { text: title, line } } };
  const written: Partial<Record<Setting, string>> = {
    title,
    about: textOf(table.about ?? [], line),
    dice: table.dice,
    by: table.by,
    column_by: table.columnBy,
    marks: table.drawn ? 'reroll' : undefined,
  };
  const picks = table.rows
    .filter((row) => row.pick)
    .map((row, at) => ({ ...row, group: at ? undefined : 'Never rolled' }));
  if (picks[0]) log.notice(picks[0].line, 'Rows that no roll reaches are kept as picks, for you to choose.');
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
    ...(origin && { origin: { ...origin, file: fileId } }),
  };
}

/** Makes drafts of what was found. A reference goes live if its table is in these files or among `others`. */
export function linkedDrafts(files: Unlinked[], others: Target[]): TableDraft[][] {
  const index = namesOf(files, others);
  return files.map((file) => {
    const { nameless, tables, log } = file;
    const lost: { line: number; words: string }[] = [];
    const unread: typeof lost = [];

    function find(name: string): Target | undefined {
      const targets = index.get(name.startsWith('^') ? pathOf(file.id) + plainName(name) : plainName(name)) ?? [];
      if (nameless && targets.length === 0 && /^[^^]+\^./.test(name)) return find(name.slice(name.indexOf('^')));
      return targets.find(({ id }) => tables.has(id)) ?? (targets.length === 1 ? targets[0] : undefined);
    }

    const textOf: Write = (phrase, line) => {
      for (const { words } of phrase.filter((run) => run.unread)) unread.push({ line, words });
      return markupOf(phrase, (run, mention) => {
        const target = find(mention.name);
        const reference = target && referenceTo(target, run, mention, phrase.length === 1);
        if (!reference && !mention.casual)
          lost.push({ line, words: [run.words, mention.column ?? []].flat().join('|') });
        return reference ?? escaped(run.words);
      });
    };

    const drafts = [...tables].map(([id, table]) => draftOf(id, table, file, textOf));
    const tell = (all: typeof lost, message: (names: string) => string) =>
      all[0] && log.notice(all[0].line, message(listed(all.map(({ words }) => quoted(words)))));
    tell(
      lost,
      (names) =>
        `These references match no one table, so they stay as words: ${names}. Add their files to make them roll.`,
    );
    tell(unread, (names) => `Rollbook cannot roll these, so they stay as words: ${names}. Write dice like 2d6 + 1.`);
    return drafts;
  });
}
