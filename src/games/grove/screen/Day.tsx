import { cellSpans, countOf, tableIn } from 'rollbook/game';
import { library, Select, Status, Words, type Props } from 'rollbook/screen';
import type { groveRules } from '../rules.ts';
import { ACTIVITIES, orderOf } from '../day.ts';
import { dayOf } from '../grove.ts';
import { TABLES } from '../rows.ts';
import { money } from '../words.ts';
import { FlagSwitch, Purse } from './Ledger.tsx';

export function Standing({ session: { game } }: Props<typeof groveRules>) {
  const day = dayOf(game);
  const risen = game.today?.waiting.includes('fight') ? game.today.zombies : 0;
  const conditions = [
    risen > 0 && countOf(risen, 'risen zombie'),
    game.corpses > 0 && `${game.corpses} unburied`,
    game.structure === 0 && 'Fence down',
    game.exhaustion > 0 && `Exhaustion ${game.exhaustion}`,
    game.inspiration && 'Inspired',
    game.extraSlot && 'Extra spell slot',
    game.helped && 'Help with the next chore',
    game.tended > 0 && `Next harvest +${game.tended}`,
    game.blessed > 0 && `Blessed for ${countOf(game.blessed, 'day')}`,
  ].filter(Boolean);
  return (
    <div>
      <Status
        facts={{
          Day: game.lastDay > 0 ? `${day} of ${Math.max(day, game.lastDay)}` : day,
          Structure: game.structure,
          Tea: game.tea,
          'Empty graves': game.graves,
          Purse: money(game.copper),
        }}
      />
      <p class="note conditions">{conditions.join(' · ')}</p>
    </div>
  );
}

/** The three activities in order. Until the first begins, each die can be turned to another face. */
export function Order({ session: { game, send } }: Props<typeof groveRules>) {
  const { today } = game;
  if (!today) return null;
  const finished = today.done.slice(0, today.waiting.length > 0 ? -1 : undefined);
  return (
    <ol class="order" aria-label="Today, in order">
      {orderOf(today).map((activity, at) => {
        const { name, sides } = ACTIVITIES[activity];
        const done = at < finished.length;
        return (
          <li
            key={activity}
            class={done ? 'done' : undefined}
            aria-current={at === finished.length ? 'step' : undefined}
          >
            {today.done.length === 0 ? (
              <Select
                label={`${name}, d${sides}`}
                value={today.dice[activity]}
                options={Array.from({ length: sides }, (_, face) => face + 1)}
                onChange={(face) => send('the change of die', { type: 'face', activity, face })}
              />
            ) : (
              <>
                {name}
                {done && <span class="unseen">, done</span>}
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** What the waiting moment needs to hand. */
export function AtHand({ session }: Props<typeof groveRules>) {
  const { game, send } = session;
  const moment = game.today?.waiting[0];
  if (moment === 'trade') return <Purse session={session} />;
  if (moment === 'fight') {
    return (
      <div class="fields">
        <FlagSwitch session={session} flag="inspiration" label="Inspiration" />
        <FlagSwitch session={session} flag="extraSlot" label="Extra spell slot" />
      </div>
    );
  }
  if (moment !== 'charm' && moment !== 'blessing') return null;
  return (
    <div class="offered" role="group" aria-label={`Choose a ${moment}`}>
      {tableIn(library, TABLES[moment]).rows.map((gift, row) => (
        <button type="button" onClick={() => send(`the ${moment}`, { type: moment, row })}>
          <Words spans={cellSpans(gift, { library })[0]!} live={false} />
        </button>
      ))}
    </div>
  );
}
