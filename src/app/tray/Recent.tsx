import { signal } from '@preact/signals';
import { preference, setPreference } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { rollTyped } from './rolling.ts';

const KEPT = 6;

/** Dice that the pad has a button for already. */
const ON_THE_PAD = /^1?d(?:4|6|8|10|12|20|100)$|^2d20kh1$/;

const kept = signal((preference('recent dice') ?? '').split('\n').filter(Boolean));

/** Plain dice that were rolled outside any game, newest first. */
const latestRolls = () =>
  store.view.recent.flatMap(({ roll, screen, text }) =>
    roll?.request.part.kind === 'formula' && !screen ? { dice: roll.result.label, total: text } : [],
  );

// The journal soon moves on in a fight, so the dice are kept apart from it.
store.subscribe(() => {
  const rolled = latestRolls().flatMap(({ dice }) => (ON_THE_PAD.test(dice) ? [] : dice));
  const all = [...new Set([...rolled, ...kept.peek()])].slice(0, KEPT);
  if (all.join('\n') === kept.peek().join('\n')) return;
  kept.value = all;
  setPreference('recent dice', all.join('\n'));
});

/** The dice rolled lately, to roll again, each with what it last came to. */
export default function Recent() {
  const rolls = latestRolls();
  return (
    <div class="recent" role="group" aria-label="Recent rolls">
      {kept.value.map((dice) => {
        const total = rolls.find((one) => one.dice === dice)?.total;
        return (
          <button key={dice} type="button" aria-label={`Roll ${dice} again`} onClick={() => rollTyped(dice)}>
            {dice} {total && <small>was {total}</small>}
          </button>
        );
      })}
    </div>
  );
}
