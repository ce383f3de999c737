// Writes the derived tables in tables/fights/, and the figures behind them.
// Run `npx jiti scripts/fight-tables.ts` after changing src/games/fights/ or compendium/srd/monsters/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { fightTables } from '../src/games/fights/tables.ts';
import { loadCompendium } from '../src/library/compendium.ts';
import { PACKAGE_ROOT } from '../src/library/files.ts';
import { bestiaryOf } from '../src/games/fights/bestiary-of.ts';
import { MONSTER_FACTS_FILE, monsterFactsModule } from '../src/library/monsters.ts';
import { refuseProblems, type Problem } from '../src/table/problem.ts';

const problems: Problem[] = [];
const compendium = loadCompendium(PACKAGE_ROOT, ['toolbox'], problems);
refuseProblems(problems);
const style = { ...(await resolveConfig(MONSTER_FACTS_FILE)), parser: 'typescript' };
writeFileSync(MONSTER_FACTS_FILE, await format(monsterFactsModule(compendium), style));

const tables = fightTables(bestiaryOf(compendium));
for (const [id, yaml] of tables) {
  const file = new URL(`../tables/${id}.yaml`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, yaml);
}
console.log(`Wrote ${tables.size} tables in tables/fights/.`);
