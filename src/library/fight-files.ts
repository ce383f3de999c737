import { join } from 'node:path';
import { filesIn, rootsOf, type SourceFile } from './files.ts';
import { idOf } from './id.ts';

/** Our table files. If the user has monsters, those that list monsters are written afresh to take them in. */
export async function withOwnMonsters(files: SourceFile[], dir: string): Promise<SourceFile[]> {
  if (rootsOf(dir).every((root) => filesIn(join(root, 'compendium/monsters'), []).length === 0)) return files;
  // Loaded on first need, so that most rolls never wait for the compendium.
  const { loadCompendium } = await import('./compendium.ts');
  const { bestiaryOf } = await import('../games/fights/bestiary-of.ts');
  const { monsterTables } = await import('../games/fights/tables.ts');
  // The project's check reports a faulty entry.
  const written = monsterTables(bestiaryOf(loadCompendium(dir, ['toolbox'], [])));
  return files.map((file) => ({ ...file, text: written.get(idOf(file.name)) }));
}
