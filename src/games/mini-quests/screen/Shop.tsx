import { useState } from 'preact/hooks';
import { countOf } from 'rollbook/game';
import { Fold, library, Rule, Switch, type Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { waresIn } from '../tables.ts';
import { purseOf } from '../warband.ts';

export function Shop({ session: { game, send } }: Props<typeof miniQuests>) {
  const [free, setFree] = useState(false);
  const purse = purseOf(game);

  /** On a phone, the row that was tapped is all of the game that is in sight. */
  function held(ware: string): string {
    const count = game.items.filter(({ name }) => name === ware).length;
    if (count === 0) return '';
    return game.items.at(-1)!.name === ware
      ? `You have ${count}, and ${countOf(purse, 'point')} left.`
      : `You have ${count}.`;
  }

  return (
    <Fold title="Shop" gist={`${purse} to spend`}>
      {/* An aftermath may have promised an item at this rest. */}
      {game.delve?.aftermath && <p class="note">On the level just won: {game.delve.aftermath}</p>}
      <p class="actions">
        <Switch label="The next item is free" on={free} onChange={setFree} />
        <Rule to="mini-quests/rest#spending-points">Spending points</Rule>
      </p>
      <ul class="list" aria-label="Shop">
        {waresIn(library).map(({ name, cost, effect }, ware) => (
          <li>
            <span>
              {name} <small class="note">{effect}</small>
              <b class="held" role="status">
                {held(name)}
              </b>
            </span>
            <button
              type="button"
              data-once
              aria-label={free ? `Take ${name}` : `Buy ${name} for ${cost}`}
              disabled={!free && cost > purse}
              onClick={() => (setFree(false), send(`getting ${name}`, { type: 'buy', ware, free }))}
            >
              {free ? 'Take' : `Buy for ${cost}`}
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
