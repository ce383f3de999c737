import type { Entry } from '../../campaign/campaign.ts';
import { usedDice } from '../../roll/result.ts';
import { withRowRolled, type Request, type Roll } from '../../roll/roll.ts';
import { PartyCalls } from '../heroes/PartyCalls.tsx';
import { openPin } from '../pins/open.ts';
import { ResultWords } from '../result/ResultWords.tsx';
import { Working } from '../result/Working.tsx';
import { guarded } from '../store/errors.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { rerollBranch, rollNow, tablesOf } from './rolling.ts';

const rollAgain = (request: Request) =>
  guarded(async () => {
    // An entry in the log may be older than this page, which then lacks its table.
    if (request.part.kind === 'reference' && request.part.row !== undefined) await loadTables(...tablesOf(request));
    await rollNow(withRowRolled(request, library));
  });

/** A row that was tapped on a look-up, and threw no dice, would only come again. */
function mayDiffer({ request: { part }, result }: Roll): boolean {
  if (part.kind !== 'reference' || part.row === undefined) return true;
  return usedDice(result) || library.tables.get(part.table)?.kind !== 'lookup';
}

/** The entry that the tray shows. One that a game rolled can be changed only on that game's screen. */
export function Latest({ entry }: { entry: Entry }) {
  const { title, text, roll, screen } = entry;
  const onReroll = screen ? undefined : (key: string) => rerollBranch(entry, key);
  return (
    <section class="latest" aria-label="Result">
      <p class="label">{title}</p>
      {roll ? <ResultWords result={roll.result} onReroll={onReroll} /> : <p class="result long">{text}</p>}
      {roll && <PartyCalls result={roll.result} time={screen ? undefined : entry.time} />}
      {roll && <Working result={roll.result} onReroll={onReroll} />}
      <p class="actions">
        {roll && !screen && mayDiffer(roll) && (
          <button type="button" class="main" onClick={() => rollAgain(roll.request)}>
            Roll again
          </button>
        )}
        {!entry.pin && (
          <button type="button" onClick={() => openPin(entry)}>
            Pin
          </button>
        )}
      </p>
    </section>
  );
}
