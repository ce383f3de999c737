// Writes the derived tables in tables/fights/. Run `npx jiti scripts/fight-tables.ts` after changing src/games/fights/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fightTables } from '../src/games/fights/tables.ts';

const tables = fightTables();
for (const [id, yaml] of tables) {
  const file = new URL(`../tables/${id}.yaml`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, yaml);
}
console.log(`Wrote ${tables.size} tables in tables/fights/.`);
