import type { ComponentProps } from 'preact';
import { isUp, remindersFor, statusName, type Line, type Reminder } from 'rollbook/game';
import { Outcome, Prose } from 'rollbook/screen';
import { WORKING } from '../battle.ts';
import { OFFER } from '../turns/offers.ts';
import { LAST_ACT } from '../wounds.ts';
import { Offered } from './Offered.tsx';
import { Reminders } from './Reminders.tsx';
import type { FightView } from './view.ts';

/** What a hero must bear in mind as their turn starts. */
function remindersNow({ turn, all }: FightView): Reminder[] {
  const { actor, slot } = turn!;
  if (slot.outOfTurn) return [];
  const under = (actor.vitals.statuses ?? []).filter(
    ({ text, ac, bonus, isSpell, from }) => text && !ac && !bonus && !(isSpell && from === actor.id),
  );
  const auras = all.filter((one) => !one.isHero && isUp(one)).flatMap((one) => remindersFor(one, 'enemy acts'));
  return [
    ...under.map((status) => ({
      name: status.conditions.length > 0 ? status.name : statusName(status),
      text: status.text!,
    })),
    ...remindersFor(actor, 'acts'),
    ...auras.filter(({ text }, at) => auras.findIndex((one) => one.text === text) === at),
  ];
}

const isWorking = ({ key, roll }: Line) => Boolean(roll && key?.startsWith(WORKING));

/** The last step, with a fight's dice folded away, and whatever is on offer. */
export function FightOutcome<Action>({ view, ...props }: ComponentProps<typeof Outcome<Action>> & { view: FightView }) {
  const { turn } = view;
  const offer = turn?.slot.offer;
  function note({ key, title, text }: Line) {
    if (key === OFFER) return null;
    if (key === LAST_ACT)
      return (
        <div class="reminders">
          <p>
            <b>{title}.</b> <Prose text={text} />
          </p>
        </div>
      );
    // Beside an offer, what led up to it gives way.
    return offer ? (
      <div class="reminders">
        <p>
          <b>{title}.</b> {text}
        </p>
      </div>
    ) : undefined;
  }
  return (
    <Outcome {...props} folded={isWorking} note={note}>
      {offer && <Offered view={view} offer={offer} />}
      {turn?.actor.isHero && !offer && <Reminders reminders={remindersNow(view)} />}
    </Outcome>
  );
}
