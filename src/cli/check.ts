import { loadTables } from '../library/tables.ts';
import { refuseProblems } from '../table/problem.ts';

export function run({ dir }: { dir: string }) {
  const { library, problems } = loadTables(dir);
  refuseProblems(problems);
  console.log(`${library.tables.size} tables are sound.`);
}
