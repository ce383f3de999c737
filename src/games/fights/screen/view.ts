// A fight as its screen shows it.
import { hasLapsed, withoutStatuses, type Choice, type Creature, type Seat } from 'rollbook/game';
import type { Session } from 'rollbook/screen';
import { creaturesIn } from '../battle.ts';
import { isOn, type Fight } from '../fight.ts';
import { isOffering } from '../turns/actions.ts';
import { OFFER } from '../turns/offers.ts';
import { hasFallen, type Slot } from '../turns/slots.ts';
import type { FightAction } from '../wounds.ts';

export interface FightView {
  fight: Fight;
  all: Creature[];
  /** Whose turn it is, if turns are being kept. */
  turn?: { slot: Slot; actor: Creature };
  hasFallen: boolean;
  send(label: string, action: FightAction): Promise<unknown>;
  /** Changes the offer on screen. Its dice stand wherever they still apply. */
  change(choice: Choice): Promise<unknown>;
}

type FightSession = Pick<Session<unknown, FightAction>, 'compendium' | 'lines' | 'send' | 'replace'> & {
  action?: { type: string };
};

export function viewOf(
  { compendium, send, replace, action, lines }: FightSession,
  fight: Fight,
  seats: Seat[],
): FightView {
  const stored = creaturesIn(fight, seats, compendium);
  // A card may have changed since the last step, and ended a spell.
  const all = stored.map((one) => ({
    ...one,
    vitals: withoutStatuses(one.vitals, (status) => hasLapsed(status, stored)),
  }));
  const isLost = isOn(fight) && Boolean(fight.turns) && hasFallen(all);
  const slot = isOn(fight) && !isLost ? fight.turns?.queue[0] : undefined;
  const actor = all.find(({ id }) => id === slot?.who);

  function change(changed: Choice) {
    const { who, offer, choice: asked } = slot!;
    const label = 'the change of plan';
    const isOwnStep = isOffering(action) && lines.some(({ key }) => key === OFFER);
    // Played over, the dice pick the same move and target again. In a new step they would not.
    const earlier = isOwnStep ? asked : { ...asked, move: offer!.move, targets: offer!.targets };
    const choice = { ...earlier, ...changed, options: { ...earlier?.options, ...changed.options } };
    return isOwnStep ? replace(label, { ...action, choice }) : send(label, { type: 'act', who, choice });
  }

  return { fight, all, turn: slot && actor && { slot, actor }, hasFallen: isLost, send, change };
}
