import { COINS, withThing, type Thing } from '../../creatures/card.ts';
import { movesOf } from '../../creatures/moves.ts';
import { Jot } from '../controls/Jot.tsx';
import { Counter } from '../play/controls.tsx';
import { draft } from '../store/drafts.ts';
import { store } from '../store/store.ts';
import { partyOf, withHeroes } from './act.ts';
import { corrector, type CardProps } from './card-props.ts';
import { creatureOf, UseButtons } from './Moves.tsx';

function Packed({ thing: { name, count }, ...props }: CardProps & { thing: Thing }) {
  const hero = creatureOf(props);
  const potion = movesOf(hero).find(({ acts }) => acts[0]!.thing === name);
  const others = partyOf(store.view.campaign.state).filter(({ at, card }) => card && at !== props.at);
  const change = (by: number) => corrector(props)('pack', (card) => withThing(card, { name, count: by }));
  const give = (to: number) =>
    withHeroes(`handing over ${name}`, (_, turn) => {
      if (!turn.cards[to] || !turn.cards[props.at]?.pack.some((one) => one.name === name)) return;
      turn.changeCard(props.at, (card) => withThing(card, { name, count: -1 }));
      turn.changeCard(to, (card) => withThing(card, { name, count: 1 }));
    });
  return (
    <li>
      <details>
        <summary>
          {name}
          {count > 1 && ` ×${count}`}
        </summary>
        <div class="fields">
          <Counter label={`How many: ${name.slice(0, 20)}`} value={count} onChange={change} />
          {others.map(({ at, name: to }) => (
            <button type="button" data-once onClick={() => give(at)}>
              Give to {to}
            </button>
          ))}
        </div>
      </details>
      {potion && <UseButtons {...props} verb="Drink" label={name} move={potion} />}
    </li>
  );
}

export function Belongings(props: CardProps) {
  const { at, card } = props;
  const correct = corrector(props);
  return (
    <>
      <div class="fields halves purse">
        {COINS.map((coin) => (
          <Counter
            label={coin}
            value={card.purse[coin] ?? 0}
            max={9_999_999}
            onChange={(by) =>
              correct('purse', ({ purse }) => ({ purse: { ...purse, [coin]: Math.max(0, (purse[coin] ?? 0) + by) } }))
            }
          />
        ))}
      </div>
      <ul class="list pack" aria-label="Pack">
        {card.pack.map((thing) => (
          <Packed key={thing.name} {...props} thing={thing} />
        ))}
      </ul>
      <Jot
        draft={draft(`pack ${at}`)}
        label="Something for the pack"
        placeholder="Something for the pack"
        button="Add"
        buttonLabel="Add to the pack"
        onSubmit={(name) => name && correct('pack', (now) => withThing(now, { name, count: 1 }))}
      />
    </>
  );
}
