import { useRef } from 'preact/hooks';
import { checkBonus } from '../../creatures/checks.ts';
import { acOf } from '../../creatures/creature.ts';
import {
  conditionStatus,
  isDead,
  isDying,
  mostHp,
  withDeathSaves,
  withoutStatuses,
  withStatus,
  withTemp,
} from '../../creatures/vitals.ts';
import { signed } from '../../dice/notation.ts';
import { Counter } from '../play/controls.tsx';
import { nextEdge, rollCheck, withHeroes } from './act.ts';
import { corrector, type CardProps } from './card-props.ts';
import { Statuses } from './Statuses.tsx';

function DeathSaves(props: CardProps) {
  const { at, name, card } = props;
  const { passed = 0, failed = 0 } = card.deathSaves ?? {};
  const correct = corrector(props);
  const tally = (more: number, worse: number) =>
    correct('death saves', (now) =>
      withDeathSaves(now, (now.deathSaves?.passed ?? 0) + more, (now.deathSaves?.failed ?? 0) + worse),
    );
  if (isDead(card)) {
    const revived = { left: 1, fate: undefined, exhaustion: Math.min(5, card.exhaustion ?? 0) };
    return (
      <p class="actions fate">
        <b>Dead.</b>
        <button type="button" onClick={() => correct('life', () => revived)}>
          Bring back, on 1 HP
        </button>
      </p>
    );
  }
  if (!isDying(card))
    return (
      <p class="fate">
        <b>Stable,</b> and wakes on 1 HP in 1d4 hours.
      </p>
    );
  return (
    <div class="fields halves">
      <Counter label="Saves made" value={passed} max={3} onChange={(by) => tally(by, 0)} />
      <Counter label="Saves failed" value={failed} max={3} onChange={(by) => tally(0, by)} />
      <button
        type="button"
        class="main"
        data-once
        onClick={() => withHeroes(`${name}’s death save`, (heroes) => heroes.deathSave(at, nextEdge.value))}
      >
        Death save
      </button>
    </div>
  );
}

function Amount(props: CardProps) {
  const { at, name } = props;
  const typed = useRef<HTMLInputElement>(null);
  async function withTyped(then: (amount: string) => Promise<unknown>) {
    const input = typed.current!;
    if (!input.reportValidity()) return;
    const amount = String(input.valueAsNumber);
    input.value = '';
    await then(amount);
  }
  const hurt = (amount: string) => withHeroes(`the damage to ${name}`, (heroes) => heroes.damage(at, amount));
  const heal = (amount: string) => withHeroes(`healing ${name}`, (heroes) => heroes.heal(at, amount));
  const shield = (amount: string) => corrector(props)('temporary HP', (card) => withTemp(card, Number(amount)));
  return (
    <form class="amount" onSubmit={(event) => (event.preventDefault(), withTyped(hurt))}>
      <input
        ref={typed}
        type="number"
        inputMode="numeric"
        aria-label={`Hit points for ${name}`}
        placeholder="HP"
        min={1}
        max={9999}
        required
      />
      <button data-once>Damage</button>
      <button type="button" data-once onClick={() => withTyped(heal)}>
        Heal
      </button>
      <button type="button" data-once onClick={() => withTyped(shield)}>
        Temp
      </button>
    </form>
  );
}

export function Health(props: CardProps) {
  const { at, card } = props;
  const initiative = { initiative: true } as const;
  return (
    <>
      <div class="vitals" style={{ '--left': `${(100 * card.left) / mostHp(card)}%` }}>
        <p class="hp">
          <small>HP</small>{' '}
          <span>
            <b>{card.left}</b>/{mostHp(card)}
            {card.temp ? ` +${card.temp}` : ''}
          </span>
        </p>
        <p>
          <small>AC</small> <b>{acOf({ ac: card.ac, vitals: card })}</b>
        </p>
        <p>
          <small>Speed</small> <b>{card.speed}</b>
        </p>
        <button type="button" data-once onClick={() => rollCheck(at, initiative)}>
          <small>Initiative</small> <b>{signed(checkBonus(card, initiative))}</b>
        </button>
      </div>
      <Amount {...props} />
      {(card.left === 0 || isDead(card)) && <DeathSaves {...props} />}
    </>
  );
}

export function Conditions(props: CardProps) {
  const correct = corrector(props);
  const { exhaustion = 0 } = props.card;
  const tire = (by: number) =>
    correct('exhaustion', (card) => {
      const tired = { ...card, exhaustion: (card.exhaustion ?? 0) + by };
      return { ...tired, left: Math.min(card.left, mostHp(tired)) };
    });
  return (
    <>
      <Statuses
        vitals={props.card}
        onAdd={(condition) => correct('conditions', (card) => withStatus(card, conditionStatus(condition)))}
        onEnd={(name) => correct('conditions', (card) => withoutStatuses(card, (status) => status.name === name))}
        onStopConcentrating={() => correct('concentration', () => ({ concentration: undefined }))}
      />
      <Counter label="Exhaustion" value={exhaustion} max={6} onChange={tire} />
    </>
  );
}
