import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { PEERS, versionOf } from './peers.ts';
import type { Row } from './row.ts';

/** Markdown for docs/speed.md, padded as Prettier would. */
export function report(rows: Row[], peers: string): string {
  const cells = [
    ['Work', 'Rollbook', 'Against', 'Target', 'Met'],
    ...rows.map(({ work, ours, peer, target, met }) => [work, ours, peer, target, met ? 'yes' : '**no**']),
  ];
  const widths = cells[0]!.map((_, at) => Math.max(...cells.map((row) => row[at]!.length)));
  const rule = widths.map((width) => '-'.repeat(width));
  const table = cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
  const machine = `${availableParallelism()} cores (${cpus()[0]?.model.trim()}), ${memory} and ${type()}`;
  const versions = ['astro', ...Object.keys(PEERS)].map((name) => `${name} ${versionOf(name, peers)}`);
  return `${table.join('\n')}\n\nMeasured on ${machine}, with Node ${process.versions.node}, ${versions.join(', ')}.`;
}
