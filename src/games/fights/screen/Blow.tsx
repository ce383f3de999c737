import { useRef } from 'preact/hooks';
import { acOf, has, type Creature } from 'rollbook/game';
import { EntryLink, Counter, IconButton, Modal, Switch } from 'rollbook/screen';
import { monsterNamed } from '../bestiary.ts';
import { idOf, kindOf, type Foe } from '../fight.ts';
import type { FightAction } from '../wounds.ts';
import { FoeState } from './FoeState.tsx';
import { KindPicker } from './KindPicker.tsx';

const QUICK = Array.from({ length: 24 }, (_, at) => at + 1);

interface Props {
  foe: Foe;
  creature: Creature;
  hasTurns: boolean;
  send(label: string, action: FightAction): Promise<unknown>;
  /** Does a thing and closes. With nothing to do, it only closes. */
  finish(label?: string, action?: FightAction): unknown;
}

/** One blow to one monster. A blow is entered whole, since Menace rises once for each. */
export function Blow({ foe, creature, hasTurns, send, finish }: Props) {
  const label = creature.name;
  const id = idOf(foe);
  const typed = useRef<HTMLInputElement>(null);
  const hit = (amount: number) => finish(`the damage to ${label}`, { type: 'damage', id, amount });

  function withTyped(then: (amount: number) => unknown) {
    if (typed.current!.reportValidity()) then(typed.current!.valueAsNumber);
  }

  return (
    <Modal label={label} class="drawer blow" onClose={() => finish()}>
      <header>
        <p>
          <b>{label}</b> {foe.left} of {foe.hp} HP, AC {acOf(creature)}, CR {foe.cr}
          {monsterNamed(foe.name) && (
            <>
              {' · '}
              <EntryLink kind="monster" name={foe.name}>
                Stat block
              </EntryLink>
            </>
          )}
        </p>
        <IconButton icon="close" label="Close" onClick={() => finish()} />
      </header>
      {foe.left > 0 && (
        <div class="quick" role="group" aria-label="Damage">
          {QUICK.map((amount) => (
            <button type="button" aria-label={`${amount} damage`} onClick={() => hit(amount)}>
              {amount}
            </button>
          ))}
        </div>
      )}
      <form onSubmit={(event) => (event.preventDefault(), withTyped(hit))}>
        <input
          ref={typed}
          type="number"
          inputMode="numeric"
          aria-label="Hit points"
          placeholder="HP"
          min={1}
          max={9999}
          required
          // On a phone, the keyboard would cover the numbers.
          autofocus={matchMedia('(pointer: fine)').matches}
        />
        <button disabled={foe.left === 0}>Hit</button>
        <button
          type="button"
          onClick={() => withTyped((amount) => finish(`healing ${label}`, { type: 'heal', id, amount }))}
        >
          Heal
        </button>
        <button type="button" disabled={foe.left === 0} onClick={() => hit(foe.left)}>
          Kill
        </button>
      </form>
      {hasTurns && !has(creature.vitals, 'incapacitated') && (
        <button type="button" onClick={() => finish(`${label}’s attack`, { type: 'interrupt', who: id })}>
          It attacks out of turn
        </button>
      )}
      <FoeState monster={creature} send={send} />
      <details>
        <summary>Flight, surge and figures</summary>
        <div class="fields">
          <Switch
            label="Fled or surrendered"
            on={Boolean(foe.gone)}
            onChange={(gone) => finish(`the change to ${label}`, { type: 'foe', id, change: { gone } })}
          />
          <Switch
            label="Healing surge used"
            on={Boolean(foe.surged)}
            onChange={(surged) => send('the surge', { type: 'foe', id, change: { surged } })}
          />
          <KindPicker
            label={`Change every ${foe.name} to`}
            kind={kindOf(foe)}
            onChange={(kind) => send('the change of monster', { type: 'recast', name: foe.name, kind })}
          />
          {foe.away !== undefined && (
            <Counter
              label="Squares away"
              value={foe.away}
              onChange={(by) => send('the distance', { type: 'foe', id, change: { away: foe.away! + by } })}
            />
          )}
          <button type="button" onClick={() => finish(`removing ${label}`, { type: 'remove', id })}>
            Remove
          </button>
        </div>
      </details>
    </Modal>
  );
}
