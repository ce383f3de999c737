import { hitDiceLeft, SURGE } from '../../creatures/hero.ts';
import { movesOf } from '../../creatures/moves.ts';
import { HIT_DICE } from '../../creatures/uses.ts';
import { isDead } from '../../creatures/vitals.ts';
import { withHeroes } from './act.ts';
import type { CardProps } from './card-props.ts';
import { creatureOf, UseButtons, UsesLeft } from './Moves.tsx';
import { sleepUntilDawn } from './sleep.ts';

const RESTS = {
  'short rest': ['Short rest', 'An hour passes. Spend Hit Dice to heal.'],
  'long rest': ['Long rest', 'The party sleeps, and wakes restored.'],
} as const;

/** For the whole party. It ends the boons and banes that last until then. */
export function Rests() {
  return (
    <div class="actions">
      {Object.entries(RESTS).map(([moment, [title, text]]) => (
        <button
          type="button"
          data-once
          onClick={() =>
            withHeroes(`the ${moment}`, (_, turn) => {
              turn.note(title, text);
              turn.pass(moment as keyof typeof RESTS);
            })
          }
        >
          {title}
        </button>
      ))}
      <button type="button" data-once onClick={sleepUntilDawn}>
        Sleep until dawn
      </button>
    </div>
  );
}

export function HitDice(props: CardProps) {
  const { at, name, card } = props;
  const surge = movesOf(creatureOf(props)).find((move) => move.name === SURGE);
  return (
    <div class="fields">
      <UsesLeft {...props} label="Hit Dice" use={{ key: HIT_DICE, of: card.level }} />
      <button
        type="button"
        data-once
        disabled={hitDiceLeft(card) === 0 || isDead(card)}
        onClick={() => withHeroes(`${name}’s Hit Die`, (heroes) => heroes.spendHitDie(at))}
      >
        Spend a d{card.hitDie}
      </button>
      {card.surges && <UseButtons {...props} verb="Surge" label={name} move={surge} />}
    </div>
  );
}
