// What happens by itself as a creature's turn starts and ends.
import {
  ABILITY_NAMES,
  canMove,
  has,
  healed,
  isUp,
  LEGENDARY,
  REACTION,
  regained,
  release,
  releaseIdle,
  rollSave,
  savedWords,
  spentOf,
  statusName,
  update,
  withoutStatuses,
  type Creature,
  type Status,
} from 'rollbook/game';
import type { Battle } from '../battle.ts';

const eachTurn = ({ traits, actions }: Creature) =>
  [...traits, ...actions].filter(({ uses }) => uses?.per === 'turn').map(({ name }) => name);

/** Ends whatever was to last until this point of this creature's turn, whoever it is on. */
function expire(battle: Battle, who: string, at: 'start' | 'end'): string[] {
  const counted = (status: Status): Status =>
    at === 'start' && status.ends?.who === who
      ? { ...status, ends: { ...status.ends, turns: status.ends.turns - 1 } }
      : status;
  const isOver = ({ ends }: Status) => ends?.who === who && ends.at === at && ends.turns <= 0;
  return battle.all.flatMap(({ id, name, vitals }) => {
    if (!vitals.statuses?.some(({ ends }) => ends?.who === who)) return [];
    const statuses = vitals.statuses.map(counted);
    battle.change(id, withoutStatuses({ ...vitals, statuses }, isOver));
    return statuses
      .filter((one) => isOver(one) && one.conditions.length > 0)
      .map((one) => `${name} is no longer ${statusName(one)}.`);
  });
}

function recharge(battle: Battle, { id, name, actions, vitals }: Creature): string[] {
  return actions
    .filter((act) => act.recharge && spentOf(vitals, act.name) > 0)
    .map((act) => {
      const face = battle.roll(
        'd6',
        `${name}: ${act.name} recharges on ${act.recharge} or more`,
        `${id} recharge ${act.name}`,
      );
      if (face < act.recharge!) return `${act.name} does not recharge (${face}).`;
      update(battle, id, (now) => regained(now, [act.name]));
      return `${act.name} recharges (${face}).`;
    });
}

function regenerate(battle: Battle, { id, traits, vitals }: Creature): string[] {
  const trait = traits.find(({ heals }) => heals);
  if (!trait || vitals.left === 0 || vitals.left >= vitals.hp) return [];
  const stopper = trait.stopped_by?.find((type) => vitals.suffered?.includes(type));
  if (stopper) return [`The ${stopper} damage stops its ${trait.name}.`];
  const amount = trait.heals!.includes('d')
    ? battle.roll(trait.heals!, trait.name, `${id} heals`)
    : Number(trait.heals);
  update(battle, id, (now) => healed(now, amount));
  return [`${trait.name}: it heals ${Math.min(amount, vitals.hp - vitals.left)}.`];
}

function standUp(battle: Battle, id: string): string[] {
  const { vitals, name } = battle.creature(id)!;
  // Whatever incapacitates it may be what keeps it down.
  if (!has(vitals, 'prone') || !canMove(vitals) || has(vitals, 'incapacitated')) return [];
  battle.change(
    id,
    withoutStatuses(vitals, (status) => status.name === 'prone'),
  );
  return [`${name} stands up, for half a move.`];
}

function tell({ turn }: Battle, { name }: Creature, said: string[]) {
  if (said.length > 0) turn.note(name, said.join(' '));
}

export function startTurn(battle: Battle, id: string) {
  const actor = battle.creature(id)!;
  update(battle, id, (vitals) => regained(vitals, [REACTION.key, LEGENDARY, ...eachTurn(actor)]));
  const said = [
    ...expire(battle, id, 'start'),
    ...recharge(battle, actor),
    ...regenerate(battle, actor),
    ...standUp(battle, id),
  ];
  if (actor.vitals.suffered) update(battle, id, (vitals) => ({ ...vitals, suffered: undefined }));
  tell(battle, actor, said);
}

function saveAgain(battle: Battle, id: string, status: Status): string {
  const { ability, dc } = status.repeats!;
  const options = { key: `${id} again ${status.name}`, isMagic: status.isSpell, against: status.conditions };
  const saved = rollSave(battle.creature(id)!, ability, dc, battle.roll, options);
  if (saved.passed)
    update(battle, id, (vitals) =>
      withoutStatuses(vitals, ({ name, from }) => name === status.name && from === status.from),
    );
  const outcome = `${saved.passed ? 'no longer' : 'still'} ${status.conditions.join(', ') || `under ${status.name}`}`;
  return `DC ${dc} ${ABILITY_NAMES[ability]}: ${savedWords(saved)}, and is ${outcome}.`;
}

export function endTurn(battle: Battle, id: string) {
  const actor = battle.creature(id)!;
  const repeating = actor.isHero || isUp(actor) ? (actor.vitals.statuses ?? []).filter(({ repeats }) => repeats) : [];
  const said = [...repeating.map((status) => saveAgain(battle, id, status)), ...expire(battle, id, 'end')];
  update(battle, id, (vitals) => regained(vitals, eachTurn(actor)));
  release(battle);
  releaseIdle(battle);
  tell(battle, actor, said);
}
