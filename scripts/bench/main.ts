// `npm run bench [NAME...]`. Progress goes to standard error, and the table for docs/speed.md to standard output.
import { resolve } from 'node:path';
import { installPeers } from './peers.ts';
import { report } from './report.ts';
import type { Context, Row } from './row.ts';
import { rollbook, scratch, timed } from './timing.ts';

/** Each is a file in this folder. */
const BENCHMARKS = [
  'dev',
  'starlight',
  'paper',
  'quest',
  'release',
  'tenfold',
  'long-book',
  'dice',
  'tap',
  'maps',
  'campaign',
  'lighthouse',
];

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}
// Every scratch folder waits for the exit, which Ctrl+C must reach too.
process.setMaxListeners(0).once('SIGINT', () => process.exit(130));

const context = { site: scratch(), peers: resolve(process.env.BENCH_KEEP ?? scratch(), 'rollbook-peers') };
console.error('Installing the peers…');
installPeers(context.peers);
console.error('Building the site…');
await timed(rollbook('build', '--no-pdf', '--dir', scratch(), '--out', context.site));

const rows: Row[] = [];
for (const name of named.length > 0 ? named : BENCHMARKS) {
  console.error(`Measuring ${name}…`);
  try {
    const { measure }: { measure(context: Context): Promise<Row[]> } = await import(`./${name}.ts`);
    const measured = await measure(context);
    for (const { work, ours, peer } of measured) console.error(`  ${work}: ${ours}. ${peer}`);
    rows.push(...measured);
  } catch (error) {
    // The other rows took minutes, and still stand.
    console.error(error);
    process.exitCode = 1;
  }
}
console.log(report(rows, context.peers));
