// Writes the derived tables in tables/fights/, and the figures behind them.
// Run `npx jiti scripts/fight-tables.ts` after changing src/games/fights/ or compendium/srd/monsters/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { loadCompendium } from '../src/library/compendium.ts';
import { PACKAGE_ROOT } from '../src/library/files.ts';
import type { Problem } from '../src/table/problem.ts';
import { MONSTER_FACTS_FILE, monsterFactsModule } from './monster-facts.ts';

const problems: Problem[] = [];
const compendium = loadCompendium(PACKAGE_ROOT, ['toolbox'], problems);
if (problems.length > 0) throw new Error('The compendium has faults. Run `rollbook check` to see them.');
writeFileSync(MONSTER_FACTS_FILE, await monsterFactsModule(compendium));

// Imported only now, so that it reads the figures just written.
const { fightTables } = await import('../src/games/fights/tables.ts');
const tables = fightTables();
for (const [id, yaml] of tables) {
  const file = new URL(`../tables/${id}.yaml`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, yaml);
}
console.log(`Wrote ${tables.size} tables in tables/fights/.`);
