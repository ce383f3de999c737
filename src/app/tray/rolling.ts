// Rolls that are made outside any game. Each goes into the journal, and the tray shows it.
import type { Entry } from '../../campaign/campaign.ts';
import { Fault } from '../../dice/fault.ts';
import type { Formula } from '../../dice/formula.ts';
import { signed } from '../../dice/notation.ts';
import { nodesOf } from '../../roll/result.ts';
import { lineOf, revise, roll, type Request } from '../../roll/roll.ts';
import { likelihoodsOf } from '../../table/likelihood.ts';
import { hasParser, loadParser } from '../dice/load-parser.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { hasTables, loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { fetchingFor, showEntry } from './state.ts';

export const tablesOf = ({ part }: Request) => (part.kind === 'reference' ? [part.table] : []);

/** Says that a result is on its way. A player who sees no result taps again, so only the first such tap goes on. */
export async function fetchFor(tap: string, fetch: () => Promise<unknown>): Promise<boolean> {
  if (fetchingFor.value.includes(tap)) return false;
  fetchingFor.value = [...fetchingFor.value, tap];
  await fetch().finally(() => (fetchingFor.value = fetchingFor.value.filter((one) => one !== tap)));
  return true;
}

/** An answer means little without its odds: "Oracle: likely". */
function titleWithOdds({ part }: Request): string | undefined {
  if (part.kind !== 'reference' || part.row !== undefined) return undefined;
  const { title, likelihood = '' } = library.tables.get(part.table) ?? {};
  const { modifier = 0 } = part;
  const scale = library.tables.get(likelihood);
  if (!scale || typeof modifier !== 'number') return undefined;
  return `${title}: ${likelihoodsOf(scale).find((one) => one.modifier === modifier)?.label ?? signed(modifier)}`;
}

/** A `question` that the roll answers goes in the journal with it. */
export function rollNow(request: Request, question?: string) {
  return guarded(async () => {
    const tables = tablesOf(request);
    if (!hasTables(...tables) && !(await fetchFor(JSON.stringify(request), () => loadTables(...tables)))) return;
    await loadTables(...tables, ...tables.flatMap((id) => library.tables.get(id)?.likelihood ?? []));
    const title = titleWithOdds(request);
    const table = library.tables.get(tables[0] ?? '');
    const entries = await act(table ? `the roll on ${table.title}` : 'the roll', (state, dice) => {
      const outcome = roll(library, request, state, dice);
      const line = lineOf(outcome.roll, title);
      return {
        state: { ...state, ...outcome.state },
        lines: [question ? { ...line, title: `${question} (${line.title})` } : line],
      };
    });
    if (entries?.[0]) showEntry(entries[0].number);
    return entries;
  });
}

export const rollDice = (formula: Formula) => rollNow({ part: { kind: 'formula', formula } });

export function rollTyped(typed: string) {
  return guarded(async () => {
    if (!hasParser && !(await fetchFor(typed, loadParser))) return;
    const parse = await loadParser();
    await rollDice(parse(typed));
  });
}

export function rerollBranch(seen: Entry, key: string) {
  return guarded(async () => {
    await loadTables(...tablesOf(seen.roll!.request));
    await act(
      'the reroll',
      (state, dice, _, entry) => {
        if (!entry?.roll || !nodesOf(entry.roll.result).some((node) => node.key === key)) {
          throw new Fault('That roll has since been changed or deleted, so nothing was rerolled.');
        }
        const outcome = revise(library, entry.roll, { key, afresh: true }, state, dice);
        return {
          state: { ...state, ...outcome.state },
          rewritten: [{ ...entry, ...lineOf(outcome.roll, entry.title) }],
        };
      },
      seen,
    );
  });
}
