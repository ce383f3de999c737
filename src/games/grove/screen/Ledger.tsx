import { heroName } from 'rollbook/game';
import { Counter, Fold, IconButton, Switch, type Props } from 'rollbook/screen';
import type { groveRules } from '../rules.ts';
import { isOnCard, usesCard } from '../checks.ts';
import { CHECKS, dayOf, MOST, type Check, type Count, type Flag } from '../grove.ts';
import { coinsIn, COPPER_IN, type Coin } from '../words.ts';

const COUNTS: [Count, string][] = [
  ['structure', 'Structural points'],
  ['tea', 'Cups of tea'],
  ['graves', 'Empty graves'],
  ['buried', 'Graves filled'],
  ['corpses', 'Unburied corpses'],
  ['tended', 'Cups from gardening'],
  ['exhaustion', 'Exhaustion'],
  ['blessed', 'Days of blessing'],
];

export function FlagSwitch({
  session: { game, send },
  flag,
  label,
}: Props<typeof groveRules> & { flag: Flag; label: string }) {
  return (
    <Switch
      label={label}
      on={flag === 'byCard' ? usesCard(game) : game[flag]}
      onChange={(on) => send(`“${label}”`, { type: 'flag', flag, on })}
    />
  );
}

export function Purse({ session: { game, send } }: Props<typeof groveRules>) {
  return (
    <div class="fields tallies">
      {(Object.entries(coinsIn(game.copper)) as [Coin, number][]).map(([coin, held]) => (
        <Counter
          label={`Purse, ${coin}`}
          value={held}
          // Going below nought breaks a larger coin.
          min={held - Math.floor(game.copper / COPPER_IN[coin])}
          max={999_999}
          onChange={(by) => send('the change of purse', { type: 'count', count: 'copper', by: by * COPPER_IN[coin] })}
        />
      ))}
    </div>
  );
}

export function Stores({ session }: Props<typeof groveRules>) {
  const { game, send } = session;
  return (
    <Fold title="Change the figures">
      <div class="fields tallies">
        {COUNTS.map(([count, label]) => (
          <Counter
            label={label}
            value={game[count]}
            max={MOST[count]}
            onChange={(by) => send(`the change to ${label}`, { type: 'count', count, by })}
          />
        ))}
      </div>
      <Purse session={session} />
      <div class="fields">
        <FlagSwitch session={session} flag="inspiration" label="Inspiration" />
        <FlagSwitch session={session} flag="extraSlot" label="Extra spell slot" />
        <FlagSwitch session={session} flag="helped" label="Help with the next chore" />
      </div>
    </Fold>
  );
}

export function Caretaker({ session }: Props<typeof groveRules>) {
  const { game, send } = session;
  const card = session.cards[0];
  // One step down from today is no last day at all.
  const lastDayAfter = (by: number) => (by < 0 && game.lastDay <= dayOf(game) ? 0 : game.lastDay + by);
  return (
    <Fold title="Your caretaker and last day" open={game.day === 0}>
      {card && <FlagSwitch session={session} flag="byCard" label={`Use ${heroName(session.party, 0)}’s card`} />}
      <p class="note">These start as a 5th-level cleric’s modifiers. Put in your own at any time.</p>
      <div class="fields tallies">
        {(Object.entries(CHECKS) as [Check, string][])
          .filter(([check]) => !isOnCard(game, check, card))
          .map(([check, label]) => (
            <Counter
              label={label}
              value={game.modifiers[check]}
              min={-10}
              max={30}
              onChange={(by) => send('the modifier', { type: 'modifier', check, by })}
            />
          ))}
        <Counter
          label="Last day (0 for none)"
          value={game.lastDay}
          onChange={(by) => send('the last day', { type: 'lastDay', day: lastDayAfter(by) })}
        />
      </div>
      <FlagSwitch session={session} flag="guidance" label="Cast guidance on every check (+d4)" />
    </Fold>
  );
}

export function Gifts({ session: { game, send } }: Props<typeof groveRules>) {
  if (game.gifts.length === 0) return null;
  return (
    <Fold title={`Charms and trinkets (${game.gifts.length})`}>
      <ul class="list">
        {game.gifts.map((gift) => (
          <li>
            <span class="gift">{gift}</span>
            <IconButton
              icon="close"
              label={`Cross off ${gift}`}
              onClick={() => send('crossing it off', { type: 'discard', gift })}
            />
          </li>
        ))}
      </ul>
    </Fold>
  );
}
