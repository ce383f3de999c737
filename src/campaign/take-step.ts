import type { Campaign, CampaignState } from './campaign.ts';
import { within, type Transaction, type UndoStep } from './database.ts';
import { withDifference } from './with-difference.ts';
import { opened } from './format.ts';
import { markChanged, nextSteps, stepAfter, wayBack, writeAll } from './history.ts';
import { applyPatches } from './patches.ts';
import { withWords } from './words.ts';

function stateAfter(state: CampaignState, { format, state: parts }: UndoStep) {
  if (format === 1) return { ...state, ...parts };
  const changed = Object.entries(parts).map(([key, part]) => [key, withDifference(Reflect.get(state, key), part)]);
  return { ...state, ...Object.fromEntries(changed) };
}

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
      for (const patch of patches) if (patch.store === 'campaigns') markChanged(store, patch.id, []);
      if (step.playing) store('device').put(step.playing, 'campaign');
      store('history').put({ ...back, route, patches: reversed, playing: step.playing && campaign.id });
    });
    return true;
  }

  const changed = opened({ ...campaign, state: stateAfter(campaign.state, step) });
  if (typeof changed === 'string') {
    // The steps beyond it start from the state that it would have left.
    const beyond = step.number > 0 ? within(campaign.id, 0) : within(campaign.id, -Infinity, 0);
    await transaction.objectStore('history').delete(beyond);
    return false;
  }
  const numbers = [...added, ...rewritten.map(({ number }) => number)];
  const now = await wayBack(transaction, campaign, changed.state, numbers);
  writeAll(transaction, (store) => {
    store('campaigns').put(changed);
    for (const number of added) store('journal').delete([campaign.id, number]);
    for (const entry of rewritten) store('journal').put(withWords(entry));
    markChanged(store, campaign.id, numbers);
    store('history').put({ ...back, ...now });
  });
  return true;
}
