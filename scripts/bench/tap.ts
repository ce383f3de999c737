// A roll on a phone: the script that its page fetches, and the time from the tap to the frame that shows it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededDice } from '../../src/dice/seeded.ts';
import { childrenOf, type Result } from '../../src/roll/result.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import type { TableFolder } from '../../src/app/table-store/table-store.ts';
import { BUDGET, scriptFetchedBy } from './page-script.ts';
import { FRAME, onPhone, timeTaps } from './phone.ts';
import type { Context, Row } from './row.ts';

const ROLL = '.controls .main';
const ALLOWED = 2 * FRAME;
const TAPS = 42;

const depthOf = (node: Result): number => 1 + Math.max(0, ...childrenOf(node).map(depthOf));

/** The table whose results nest deepest, over a hundred rolls of each. */
function deepestTable(site: string): string {
  const data = join(site, 'data');
  const folders = readdirSync(data)
    // Any file that is not a folder of tables has a second dot.
    .filter((name) => name.split('.').length === 2)
    .map((name): TableFolder => JSON.parse(readFileSync(join(data, name), 'utf8')));
  const library = {
    tables: new Map(folders.flatMap(({ tables }) => tables.map((table) => [table.id, table]))),
    variables: folders.find(({ variables }) => variables)!.variables!,
  };
  const dice = seededDice(1);
  const hasButton = (id: string) =>
    readFileSync(join(site, 'tables', id, 'index.html'), 'utf8').includes('class="main');
  const depths = [...library.tables.keys()].filter(hasButton).map((id) => {
    let depth = 0;
    for (let rolls = 0; rolls < 100; rolls++) depth += depthOf(roll(library, onTable(id), FRESH, dice).roll.result);
    return { id, depth };
  });
  return depths.toSorted((a, b) => b.depth - a.depth)[0]!.id;
}

export async function measure({ site }: Context): Promise<Row[]> {
  const table = deepestTable(site);
  const route = `tables/${table}/`;
  const { bytes } = await onPhone(site, route, async (page) => {
    await page.tap(ROLL);
    return scriptFetchedBy(page);
  });
  const { first, ours, empty } = await onPhone(site, route, (page) => timeTaps(page, ROLL, '#tray', TAPS));
  return [
    {
      work: 'Script that a table page fetches until idle, and to roll',
      ours: `${(bytes / 1000).toFixed(1)} kB gzipped`,
      peer: 'Starlight: about 31 kB with no roller (not measured here)',
      target: `at most ${BUDGET / 1000} kB`,
      met: bytes <= BUDGET,
    },
    {
      work: `Tap to painted result on ${table}, CPU slowed 4×`,
      ours: `${ours.toFixed(1)} ms (the first tap: ${first.toFixed(0)} ms)`,
      peer: `An empty click handler: ${empty.toFixed(1)} ms`,
      target: `at most two frames (${ALLOWED.toFixed(1)} ms) more`,
      met: ours <= empty + ALLOWED,
    },
  ];
}
