// A cold build with every PDF, against that of the first release.
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { seconds, times, type Row } from './row.ts';
import { byTurns, rollbook, scratch, timed, weighed, type Command } from './timing.ts';

/** Version 0.1.0. */
const RELEASE = '4765bc6';

async function installRelease(): Promise<(...words: string[]) => Command> {
  const cwd = scratch();
  execSync(`git archive ${RELEASE} | tar -x -C "${cwd}"`, { cwd: PACKAGE_ROOT });
  execSync('npm ci --no-audit --no-fund --loglevel=error', { cwd, stdio: [0, 2, 2] });
  const command = (...words: string[]) => ({ args: [join(cwd, 'bin/rollbook.js'), ...words], cwd });
  // Its first command compiles its TypeScript, as ours has.
  await timed(command('check', '--dir', scratch()));
  return command;
}

export async function measure(): Promise<Row[]> {
  // No other system reports PSS.
  if (process.platform !== 'linux') return [];
  const release = await installRelease();
  let most = 0;
  const { now, first } = await byTurns({
    async now() {
      const { time, bytes } = await weighed(rollbook('build', '--dir', scratch()), 'PSS');
      most = Math.max(most, bytes);
      return time;
    },
    first: async () => (await weighed(release('build', '--dir', scratch()), 'PSS')).time,
  });
  return [
    {
      work: 'Cold build with every PDF',
      ours: `${seconds(now)} (${times(now / first)}), ${(most / 1e9).toFixed(2)} GB`,
      peer: `Version 0.1.0: ${seconds(first)}`,
      target: 'at most 2×, under 2 GB',
      met: now <= 2 * first && most < 2e9,
    },
  ];
}
