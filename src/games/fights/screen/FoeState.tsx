import { leftOf, LEGENDARY, slotKey, usesOf, type Creature } from 'rollbook/game';
import { Counter, Statuses } from 'rollbook/screen';
import type { FightView } from './view.ts';

/** All that a monster has that runs out, by the name that it is shown under. */
function limitsOf(monster: Creature) {
  const { traits, actions, reactions, spells, slots, legendaryActions } = monster;
  const features = [...traits, ...actions, ...reactions].filter(({ shares, uses }) => !shares && uses?.per !== 'turn');
  return [
    ...(legendaryActions > 0 ? [{ label: 'Legendary actions', key: LEGENDARY, of: legendaryActions }] : []),
    ...features.flatMap((act) => usesOf(act, monster).map((use) => ({ ...use, label: act.name }))),
    ...slots.map((of, at) => ({ label: `Level ${at + 1} slots`, key: slotKey(at + 1), of })),
    ...spells.flatMap(({ spell: { name }, daily }) => (daily ? { label: name, key: name, of: daily } : [])),
  ].filter(({ of }) => of > 0);
}

/** A monster's conditions, and what it has left to spend. */
export function FoeState({ monster, send }: { monster: Creature; send: FightView['send'] }) {
  const { id, name, vitals } = monster;
  const label = `the change to ${name}`;
  const limits = limitsOf(monster);
  return (
    <details>
      <summary>Conditions{limits.length > 0 && ' and uses left'}</summary>
      <Statuses
        vitals={vitals}
        onAdd={(condition) => send(label, { type: 'condition', id, condition })}
        onEnd={(status) => send(label, { type: 'end status', id, name: status })}
        onStopConcentrating={() => send(label, { type: 'foe', id, change: { concentration: undefined } })}
      />
      <div class="fields halves">
        {limits.map((use) => (
          <Counter
            label={`${use.label}, of ${use.of}`}
            value={leftOf(vitals, use)}
            max={use.of}
            onChange={(by) => send(label, { type: 'spend', id, key: use.key, count: -by })}
          />
        ))}
      </div>
    </details>
  );
}
