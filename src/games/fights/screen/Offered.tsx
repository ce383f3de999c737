// The result on offer, and the taps that change it.
import type { ComponentChildren } from 'preact';
import { has, leadingAct, reachOf, type Creature, type Move, type Offer, type Strike } from 'rollbook/game';
import { Edges } from 'rollbook/screen';
import { movesIn } from '../turns/choose.ts';
import { titleOf } from '../turns/offers.ts';
import { possibleTargets } from '../turns/targets.ts';
import { Reminders } from './Reminders.tsx';
import type { FightView } from './view.ts';

interface Props {
  view: FightView;
  offer: Offer;
}

function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="choices" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      <div>{children}</div>
    </div>
  );
}

function Toggle({ isOn, onClick, children }: { isOn: boolean; onClick(): unknown; children: ComponentChildren }) {
  return (
    <button type="button" class="toggle" data-once aria-pressed={isOn} onClick={onClick}>
      {children}
    </button>
  );
}

function Targets({
  view: { change },
  offer: { targets },
  move,
  possible,
}: Props & { move: Move; possible: Creature[] }) {
  const reach = reachOf(leadingAct(move));
  function tapped(id: string): string[] {
    if (reach === 1) return [id];
    return targets.includes(id) ? targets.filter((one) => one !== id) : [...targets, id].slice(-reach);
  }
  if (possible.length < 2 && possible.length === targets.length) return null;
  return (
    <Row label={reach > 1 ? 'Targets' : 'Target'}>
      {possible.map(({ id, name }) => (
        <Toggle key={id} isOn={targets.includes(id)} onClick={() => change({ targets: tapped(id), aims: {} })}>
          {name}
        </Toggle>
      ))}
    </Row>
  );
}

/** One of several attacks can be passed on to the next target. */
function Struck({ view: { turn, change }, strike, others }: { view: FightView; strike: Strike; others: Creature[] }) {
  const { at, target, lead, words } = strike;
  const next = others[(others.findIndex(({ id }) => id === target) + 1) % others.length];
  return (
    <p class="strike">
      <span>
        {lead}
        {words && (
          <>
            : <b>{words}</b>
          </>
        )}
        .
      </span>
      {next && (
        <button
          type="button"
          data-once
          aria-label={`Aim attack ${at + 1} at ${next.name}`}
          onClick={() => change({ aims: { ...turn!.slot.choice?.aims, [at]: next.id } })}
        >
          ⇄
        </button>
      )}
    </p>
  );
}

export function Offered({ view, offer }: Props) {
  const { turn, all, change, send } = view;
  const { slot, actor } = turn!;
  const { strikes, edge, saveEdge, options, reminders } = offer;
  const move = movesIn(slot, actor, offer.slot?.level).find(({ name }) => name === offer.move);
  const possible = move ? possibleTargets(move, actor, all) : [];
  const isSplittable = ({ at, target }: Strike) =>
    move &&
    move.acts.length > 1 &&
    possible.length > 1 &&
    reachOf(move.acts[at]!) === 1 &&
    possible.some(({ id }) => id === target);
  const tactic = slot.tactic?.text ? [{ name: slot.tactic.name, text: slot.tactic.text }] : [];
  const watching = all.filter(
    ({ isHero, isOnPaper, vitals }) => !actor.isHero && isHero && !isOnPaper && !has(vitals, 'incapacitated'),
  );
  // Only a hero has scrolls and rituals, which take no slot.
  const slots = offer.slot ? [...offer.slot.left, ...(actor.isHero || offer.slot.level === 0 ? [0] : [])] : [];
  const switches = Object.entries(options)
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([name, isOn]) => (
      <Toggle key={name} isOn={isOn} onClick={() => change({ options: { [name]: !isOn } })}>
        {name}
      </Toggle>
    ));
  return (
    <div class="offer">
      <p class="label">{titleOf(slot, actor)}</p>
      <div class={strikes.length > 2 ? 'strikes many' : 'strikes'}>
        {strikes.map((strike) => (
          <Struck view={view} strike={strike} others={isSplittable(strike) ? possible : []} />
        ))}
      </div>
      {move && <Targets view={view} offer={offer} move={move} possible={possible} />}
      {edge && (
        <Row label="Attack">
          <Edges of="Attack" edge={edge} onChange={(one) => change({ edge: one })} />
        </Row>
      )}
      {saveEdge && (
        <Row label="Save">
          <Edges of="Save" edge={saveEdge} onChange={(one) => change({ saveEdge: one })} />
        </Row>
      )}
      {switches.length > 0 && <Row label="With">{switches}</Row>}
      {slots.length > 1 && (
        <Row label="Slot">
          {slots.map((level) => (
            <Toggle
              key={level}
              isOn={level === offer.slot!.level}
              onClick={() => change({ move: offer.move, slot: level })}
            >
              {level || 'None'}
            </Toggle>
          ))}
        </Row>
      )}
      <Reminders reminders={reminders} />
      {watching.length > 0 && (
        <Row label="Reacts">
          {watching.map(({ id, name }) => (
            <button
              type="button"
              data-once
              aria-label={`${name} reacts`}
              onClick={() => send(`${name}’s reaction`, { type: 'interrupt', who: id })}
            >
              {name}
            </button>
          ))}
        </Row>
      )}
      <Reminders reminders={tactic} />
    </div>
  );
}
