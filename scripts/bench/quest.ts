// A ready quest, against the command that prints every sheet.
import { seconds, times, type Row } from './row.ts';
import { byTurns, rollbook, scratch, timed } from './timing.ts';

export async function measure(): Promise<Row[]> {
  const run = (...words: string[]) => timed(rollbook(...words, '--paper', 'letter', '--dir', scratch()));
  let seed = 0;
  const { quest, sheets } = await byTurns({
    quest: () => run('quest', '--seed', String(++seed), '--level', '10'),
    sheets: () => run('print'),
  });
  return [
    {
      work: '`rollbook quest`',
      ours: `${seconds(quest)} (${times(quest / sheets)})`,
      peer: `Printing every sheet: ${seconds(sheets)}`,
      target: 'at most 1×',
      met: quest <= sheets,
    },
  ];
}
