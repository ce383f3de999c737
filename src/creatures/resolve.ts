// A move and its targets → an offer.
import { sentence } from '../compendium/effect-words.ts';
import { aimOf, hasFaced, isOpenTo, leadingAct, reachOf } from './aim.ts';
import { basicStrike } from './basics.ts';
import { BASICS, isUp, type Act, type Creature } from './creature.ts';
import type { Roller } from './d20.ts';
import { Draft, remindersFor } from './draft.ts';
import type { Move } from './moves.ts';
import type { Choice, Offer, Reminder } from './offer.ts';
import { statusOf } from './statuses.ts';
import { saveName, strikeOn } from './strike.ts';
import type { Status } from './vitals.ts';

/** A later attack moves on from a target that an earlier one has dropped. A breath among them takes in that side. */
function targetsOf(draft: Draft, move: Move, at: number, wereUp: string[]): Creature[] {
  const act = move.acts[at]!;
  if (aimOf(act) === 'self') return [draft.actor];
  const chosen = draft.choice.targets.flatMap((id) => draft.creature(id) ?? []);
  const [first] = chosen;
  if (move.acts.length === 1 || !first) return chosen;
  const side = draft.all.filter((one) => one.isHero === first.isHero && isUp(one));
  if (reachOf(act) > 1) return side.filter((one) => !hasFaced(draft.actor, act, one)).slice(0, reachOf(act));
  const aimed = draft.creature(draft.choice.aims?.[at] ?? '');
  const target = aimed ?? (isUp(first) || !wereUp.includes(first.id) ? first : side[0]);
  return target && (at === 0 || isOpenTo(act, target) || target.isOnPaper) ? [target] : [];
}

function strike(draft: Draft, act: Act, at: number, id: string, isShared: boolean) {
  const target = draft.creature(id)!;
  if (act.basic) draft.tell(act);
  const made = act.basic
    ? { at, target: id, ...basicStrike(draft, act, target) }
    : strikeOn(draft, act, at, target, isShared);
  draft.add(made);
  if (made.wound)
    draft.remind(
      ...remindersFor(target, 'hurt'),
      ...wordsOf(target, (one) => one.conditions.length > 0 && isUncertain(one)),
    );
  if (isUp(target) && !isUp(draft.creature(id)!)) draft.remind(...remindersFor(target, 'falls'));
}

const wordsOf = ({ name, vitals: { statuses = [] } }: Creature, matters: (status: Status) => unknown): Reminder[] =>
  statuses.filter(matters).map((status) => ({ name: `${name}, ${status.name}`, text: status.text ?? '' }));

/** It bears on an attack in some way that no rule here applies. */
const isUnapplied = ({ name, conditions, ac, bonus }: Status) =>
  conditions.length === 0
    ? !ac && !bonus && name !== BASICS.dodge.name && name !== BASICS.help.name
    : conditions.some((one) => one === 'charmed' || one === 'invisible');

/** Such as a sleep, which damage may end. */
const isUncertain = ({ escape, repeats }: Status) => !escape && !repeats;

export function resolve(
  actor: Creature,
  move: Move,
  creatures: Creature[],
  choice: Choice & { targets: string[] },
  roll: Roller,
): Offer {
  const draft = new Draft(actor.id, creatures, { ...choice, move: move.name }, roll);
  const wereUp = creatures.filter(isUp).map(({ id }) => id);
  const lead = leadingAct(move);
  draft.spend(actor.id, ...move.spends);
  if (lead.targets && !lead.attack) draft.remind({ name: 'Reaches', text: sentence(lead.targets) });
  draft.remind({ name: 'Multiattack', text: move.text ?? '' });

  move.acts.forEach((act, at) => {
    const targets = targetsOf(draft, move, at, wereUp);
    // An area is named once, and then each who is in it.
    const isShared = targets.length > 1 && Boolean(act.save) && !act.attack;
    if (isShared) draft.add({ at, lead: act.name, words: saveName(act) });
    for (const { id } of targets) strike(draft, act, at, id, isShared);
  });
  if (draft.offer.strikes.length === 0) {
    draft.add({ at: 0, lead: lead.name, words: '' });
    draft.tell(lead);
  }
  const involved = creatures.filter(({ id }) => id === actor.id || choice.targets.includes(id));
  if (aimOf(lead) === 'enemy') draft.remind(...involved.flatMap((one) => wordsOf(one, isUnapplied)));

  const { spell, thing } = lead;
  const isTied = !spell?.again && reachOf(lead) < Infinity && !involved.some(({ isOnPaper }) => isOnPaper);
  const isKeptUp = spell?.again && move.spends.length === 0;
  return {
    ...draft.offer,
    slot: move.slot,
    thing,
    concentration:
      spell?.concentration && !(isKeptUp && actor.vitals.concentration === lead.name)
        ? { spell: lead.name, isTied }
        : undefined,
    isReusable: spell?.again,
    keeps: spell?.again && !spell.concentration && !isKeptUp ? statusOf(lead, actor, actor) : undefined,
  };
}
