import type { Result } from 'rollbook/game';
import { goTo, sessionOf, store } from 'rollbook/screen';
import type { Kind } from '../../fights/fight.ts';
import combat from '../index.ts';
import { entriesOf, sourceOf } from '../source.ts';
import { gamePage } from './pages.ts';

/** Opens Combat on these monsters, with a way back to this screen. `result` is the roll that gave them, if one did. */
export async function takeFight(kinds: Kind[], result?: Result) {
  const { state, written } = store.view.campaign;
  const roll = result ? sourceOf(result, entriesOf(result, state)[0] ?? written) : { entry: written, roll: '' };
  const source = { ...roll, page: gamePage(document.getElementById('screen')!.dataset.game!) };
  const taken = await sessionOf(combat).send('taking the fight', { type: 'take', kinds, seen: written, source });
  if (taken) await goTo(combat.name);
}
