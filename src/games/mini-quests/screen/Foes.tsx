import { capitalised } from 'rollbook/game';
import type { Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { FOE_STATES, isStanding, type Foe } from '../quest.ts';

interface FoesProps extends Props<typeof miniQuests> {
  foes: Foe[];
  commander: number;
  onActivate(at: number): void;
}

/** The monsters in play. A name starts that monster's turn. */
export function Foes({ session: { send }, foes, commander, onActivate }: FoesProps) {
  return (
    <ul class="list figures" aria-label="Monsters in play">
      {foes.map((foe, at) => (
        <li>
          <button type="button" disabled={!isStanding(foe)} onClick={() => onActivate(at)}>
            {foe.name}
            <small class="note">
              Level {foe.level}
              {foe.main && ' · main'}
            </small>
          </button>
          <select
            aria-label={`State of ${foe.name}`}
            value={foe.state}
            onChange={({ currentTarget }) =>
              send(`marking ${foe.name}`, { type: 'foe', foe: at, state: currentTarget.value as Foe['state'] })
            }
          >
            {FOE_STATES.map((state) => (
              <option value={state}>{capitalised(state)}</option>
            ))}
          </select>
          <button
            type="button"
            data-once
            aria-label={`Morale save for ${foe.name}`}
            disabled={!isStanding(foe) || foe.state === 'routing'}
            onClick={() => send('the morale save', { type: 'nerve', foe: at, commander })}
          >
            Morale
          </button>
        </li>
      ))}
    </ul>
  );
}
