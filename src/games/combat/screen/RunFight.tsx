import type { Result } from 'rollbook/game';
import { sessionOf, store, url } from 'rollbook/screen';
import combat from '../index.ts';
import { entriesOf, hasTaken } from '../source.ts';
import { takeFight } from './take.ts';
import { isOn, kindsIn } from '../../fights/fight.ts';
import { foesIn } from '../../fights/foes.ts';

const COMBAT = url('/play/combat/');

/** Opens Combat on the monsters in this result, whatever has been rolled since. */
export function RunFight({ result }: { result: Result }) {
  const kinds = kindsIn(foesIn(result));
  if (kinds.length === 0) return null;

  const { game } = sessionOf(combat);
  const { state } = store.view.campaign;
  const entries = entriesOf(result, state);
  const taken = hasTaken(game, result, entries);
  if (taken && !isOn(game.fight)) return <p class="note">This fight is over.</p>;

  function run(event: MouseEvent) {
    // Coming back to a fight that is under way must not heal its monsters.
    if (taken) return;
    event.preventDefault();
    void takeFight(kinds, result);
  }

  return (
    <a class="button fight" href={COMBAT} onClick={run}>
      Run this fight
    </a>
  );
}
