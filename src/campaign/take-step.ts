import type { Campaign } from './campaign.ts';
import type { Transaction, UndoStep } from './database.ts';
import { opened } from './format.ts';
import { nextSteps, stepAfter, wayBack, writeAll } from './history.ts';
import { applyPatches } from './patches.ts';

/**
 * Undoes or redoes a step, and stores the step that goes back again.
 * One that no longer applies, or would damage the campaign, is dropped. Says whether it was taken.
 */
export async function takeStep(transaction: Transaction, campaign: Campaign, step: UndoStep): Promise<boolean> {
  const { label, route, patches, added, rewritten } = step;
  const inPlay = step.playing ?? campaign.id;
  const back = stepAfter(await nextSteps(transaction, inPlay), step.number > 0 ? 'redo' : 'undo', inPlay, label);
  await transaction.objectStore('history').delete([campaign.id, step.number]);

  if (patches) {
    const reversed = await applyPatches(transaction, patches);
    if (!reversed) return false;
    writeAll(transaction, (store) => {
      if (step.playing) store('device').put(step.playing, 'campaign');
      store('history').put({ ...back, route, patches: reversed, playing: step.playing && campaign.id });
    });
    return true;
  }

  const changed = opened({ ...campaign, state: { ...campaign.state, ...step.state } });
  if (typeof changed === 'string') return false;
  const numbers = [...added, ...rewritten.map(({ number }) => number)];
  const now = await wayBack(transaction, campaign, Object.keys(step.state), numbers);
  writeAll(transaction, (store) => {
    store('campaigns').put(changed);
    for (const number of added) store('journal').delete([campaign.id, number]);
    for (const entry of rewritten) store('journal').put(entry);
    store('history').put({ ...back, ...now });
  });
  return true;
}
