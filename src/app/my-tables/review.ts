import type { OwnTable } from '../../campaign/database.ts';
import { Fault } from '../../dice/fault.ts';
import type { Library } from '../../table/table.ts';
import { candidateOf, checked } from './compile.ts';
import { named, readPaste } from './paste.ts';

/** Reads a text and checks it among the kept tables, as if it were kept too, or saved over the one `editing`. */
export function reviewer(kept: OwnTable[], base: Library, editing?: OwnTable) {
  const others = kept.filter(({ id, deleted }) => !deleted && id !== editing?.id).map(candidateOf);
  const around = checked(others, base).library;
  const formerTitle = editing && candidateOf(editing).tables[0]?.settings.title?.text;
  return function review(text: string, fileName?: string, done?: Map<string, string>) {
    const paste = { ...readPaste(text, fileName, around, done), formerTitle };
    if (editing && paste.tables.length > 1)
      throw new Fault('This is several tables. Leave one, and add the rest anew.');
    const taken = new Set(kept.map(({ id }) => id));
    const candidates = named(paste, [], taken, editing?.id).map((one) => ({ ...one, replaces: editing?.replaces }));
    const { library, problems } = checked([...others, ...candidates], base);
    const tables = candidates.map(({ id, tables: [draft] }) => ({
      draft: draft!,
      table: library.tables.get(id),
      problems: problems.filter(({ file }) => file === id),
    }));
    const general = paste.problems.filter(({ table }) => !paste.tables.some(({ id }) => id === table));
    const sound = tables.filter(({ table }) => table).length;
    return {
      paste,
      library,
      tables,
      problems: general,
      sound,
      isSound: general.length === 0 && sound > 0 && sound === tables.length,
    };
  };
}
