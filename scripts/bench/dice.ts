// Plain dice: each side parses the formula and rolls it every time, with its own default source of chance.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import type { Context, Row } from './row.ts';

const PEER = '@dice-roller/rpg-dice-roller';
const FORMULAS = ['1d20+5', '2d6+3', '1d100', '4d6kh3', '8d6'];
const ROUNDS = 9;
const ROUND_MS = 300;

// By default jiti puts a proxy round every import, which the site's bundle has not.
const loader = createJiti(import.meta.url, { interopDefault: false, moduleCache: false, fsCache: false });

function rollsPerSecond(total: (formula: string) => number): number {
  const [start, used] = [performance.now(), process.cpuUsage()];
  let rolls = 0;
  for (; performance.now() - start < ROUND_MS; rolls += FORMULAS.length) {
    // Using the total keeps the work from being optimised away.
    for (const formula of FORMULAS) if (!(total(formula) > 0)) throw new Error(`${formula} gave no total.`);
  }
  // Processor time, so that other work on the machine is not counted.
  const { user, system } = process.cpuUsage(used);
  return (rolls * 1e6) / (user + system);
}

const rate = (rolls: number) => `${Math.round(rolls).toLocaleString('en')} a second`;

export async function measure({ peers }: Context): Promise<Row[]> {
  const { DiceRoll } = createRequire(join(peers, 'package.json'))(PEER);
  const { parseFormula } = await loader.import<typeof import('../../src/dice/parse.ts')>('../../src/dice/parse.ts');
  const { rollFormula } = await loader.import<typeof import('../../src/dice/roll.ts')>('../../src/dice/roll.ts');
  const { randomDice } = await loader.import<typeof import('../../src/dice/source.ts')>('../../src/dice/source.ts');
  const dice = randomDice();
  // The sides take turns and each keeps its best round, so that neither pays for warming up or a busy moment.
  let [ours, peer] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    ours = Math.max(
      ours,
      rollsPerSecond((formula) => rollFormula(parseFormula(formula), dice).total),
    );
    peer = Math.max(
      peer,
      rollsPerSecond((formula) => new DiceRoll(formula).total),
    );
  }
  return [
    {
      work: 'Plain dice rolls',
      ours: `${rate(ours)} (${(ours / peer).toFixed(1)}×)`,
      peer: `${PEER}: ${rate(peer)}`,
      target: 'at least 10×',
      met: ours >= 10 * peer,
    },
  ];
}
