// From what a player pastes to the tables that would be kept.
import { isMap, parseDocument } from 'yaml';
import type { OwnTable } from '../../campaign/database.ts';
import { claimId, repointed } from '../../campaign/own-tables.ts';
import { requireSmall } from '../../formats/file-types.ts';
import { slugOf } from '../../formats/found.ts';
import { looksLikeYaml, readTables, toYaml, type Reading } from '../../formats/read.ts';
import { titleFromId } from '../../table/compile.ts';
import type { TableDraft } from '../../table/draft.ts';
import type { Library } from '../../table/table.ts';
import type { Candidate } from './compile.ts';

const MOST_COPIED = 2_000_000;

export interface Paste extends Reading {
  text: string;
  isYaml: boolean;
  /** The ids that its other tables were kept under, by the ids that it calls them. */
  kept: Map<string, string>;
  /** The title of the kept table that it is pasted over. */
  formerTitle?: string;
}

/** `name` is the file's, if the text came from one. `done` has the ids of tables that were kept from it, by their YAML. */
export function readPaste(
  text: string,
  name: string | undefined,
  { tables }: Library,
  done = new Map<string, string>(),
): Paste {
  const targets = [...tables.values()].map(({ id, title, columns }) => ({
    id,
    title,
    columns: columns?.map(({ label }) => label),
  }));
  const isYaml = /\.ya?ml$/i.test(name ?? '') || looksLikeYaml(text);
  if (isYaml) requireSmall(text.length, false);
  const reading = readTables(text, isYaml && name ? name.replace(/\.\w*$|$/, '.yaml') : name, targets);
  const kept = new Map<string, string>();
  for (const draft of done.size > 0 ? reading.tables : []) {
    const id = done.get(toYaml(draft));
    if (id) kept.set(draft.id, id);
  }
  return { ...reading, text, isYaml, kept, tables: reading.tables.filter(({ id }) => !kept.has(id)) };
}

function titleOf({ id, settings }: TableDraft, { formerTitle, isYaml }: Paste): string {
  // The title of cells is only a guess from their heading, so it does not displace one that the player has kept.
  if (formerTitle && !(isYaml && settings.title)) return formerTitle;
  const title = settings.title?.text ?? titleFromId(id);
  return title === 'Pasted' ? 'Untitled' : title;
}

/** Gives each table its title and an id made from it, or `fixedId`. References between them follow. */
export function named(paste: Paste, titles: (string | undefined)[], taken: Set<string>, fixedId?: string): Candidate[] {
  const chosen = paste.tables.map((draft, at) => titles[at]?.trim() || titleOf(draft, paste));
  const ids = chosen.map((title) => fixedId ?? claimId(`my.${slugOf(title).slice(0, 60) || 'table'}`, taken));
  const moved = new Map(
    paste.isYaml ? [] : [...paste.kept, ...paste.tables.map(({ id }, at) => [id, ids[at]!] as const)],
  );
  return paste.tables.map((draft, at) => {
    const id = ids[at]!;
    const { about } = draft.settings;
    const settings = {
      ...draft.settings,
      title: { text: chosen[at]!, line: draft.line },
      about: about && { ...about, text: repointed(about.text, moved) },
    };
    const rows = draft.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => repointed(cell, moved)) }));
    return {
      id,
      tables: [{ ...draft, id, file: id, settings, rows }],
      variables: paste.variables.map((variable) => ({ ...variable, file: id })),
      problems: paste.problems.filter(({ table }) => table === draft.id).map((problem) => ({ ...problem, file: id })),
    };
  });
}

/** YAML stays as the player wrote it, comments and variables included, but for a change of title. */
function yamlOf({ text, isYaml, tables }: Paste, draft: TableDraft): string {
  const title = draft.settings.title!.text;
  if (isYaml && tables[0]!.settings.title?.text === title) return text;
  const document = isYaml ? parseDocument(text, { schema: 'failsafe' }) : undefined;
  if (!document || !isMap(document.contents) || document.errors.length > 0) return toYaml(draft);
  document.set('title', title);
  return document.toString({ lineWidth: 0 });
}

export function toKeep(paste: Paste, candidates: Candidate[]): OwnTable[] {
  // A long text that holds many tables is stored once, with the first.
  const isShared = paste.text.length * candidates.length <= MOST_COPIED;
  return candidates.map(({ id, tables: [draft] }, at) => ({
    id,
    yaml: yamlOf(paste, draft!),
    ...((isShared || at === 0) && { original: paste.text }),
  }));
}
