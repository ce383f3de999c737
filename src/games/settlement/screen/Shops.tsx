import { capitalised, nodesOf } from 'rollbook/game';
import { draft, library, Rule, Select, type Props } from 'rollbook/screen';
import type { settlement } from '../rules.ts';
import { Stock } from './Stock.tsx';

const choices = (variable: string) => (library.variables[variable]?.values ?? []).map(String);

function Shop({ session, district, shop }: Props<typeof settlement> & { district: number; shop: number }) {
  const { game, send } = session;
  const item = draft(`item at shop ${district} ${shop}`);
  const { trade, quality, keeper } = game.districts[district]!.shops[shop]!;
  const answer = game.asked?.district === district && game.asked.shop === shop ? game.asked.answer : undefined;
  async function ask(rarity: string) {
    if (await send('the request', { type: 'ask', district, shop, rarity, item: item.text?.trim() ?? '' })) item.set();
  }
  return (
    <details class="shop">
      <summary>
        <span>{trade}</span> <span class="label">{quality}</span>
      </summary>
      {keeper && <p>{keeper}</p>}
      <Stock session={session} district={district} shop={shop} />
      {/* Enter presses the first button. */}
      <form onSubmit={(event) => event.preventDefault()}>
        <label class="field">
          <span>Ask for an item, then say how rare it is</span>
          <input
            value={item.text ?? ''}
            onInput={({ currentTarget }) => item.set(currentTarget.value)}
            maxLength={100}
            placeholder="Its name, if you like"
            autocomplete="off"
          />
        </label>
        <div class="rarities">
          {choices('stock_rarity').map((rarity) => (
            <button data-once onClick={() => ask(rarity)}>
              {capitalised(rarity)}
            </button>
          ))}
        </div>
      </form>
      <p class="answer" role="status">
        {answer && (
          <>
            <b>{answer.text}</b>{' '}
            <span class="note">
              {answer.title}.{' '}
              {nodesOf(answer.roll!.result)
                .find((node) => node.throws.length > 0)
                ?.working.join('. ')}
            </span>
          </>
        )}
      </p>
      <div class="fields">
        <Select
          label="Quality"
          value={quality}
          options={choices('merchant_quality')}
          name={capitalised}
          onChange={(now) => send('the quality', { type: 'quality', district, shop, quality: now })}
        />
        <button type="button" onClick={() => send('the keeper', { type: 'keeper', district, shop })}>
          {keeper ? 'New keeper' : 'Keeper'}
        </button>
        <button
          type="button"
          aria-label={`Reroll shop ${shop + 1}`}
          onClick={() => send('the reroll', { type: 'reroll shop', district, shop })}
        >
          Reroll
        </button>
      </div>
      <p class="chips">
        <Rule to="settlement/shopping#ask-for-an-item">How shopping works</Rule>
      </p>
    </details>
  );
}

/** A district's merchants. Each folds open to be asked for an item. */
export function Shops({ session, district }: Props<typeof settlement> & { district: number }) {
  return (
    <>
      {session.game.districts[district]!.shops.map((_, shop) => (
        <Shop key={`${district} ${shop}`} session={session} district={district} shop={shop} />
      ))}
    </>
  );
}

export function AddShop({ session, district }: Props<typeof settlement> & { district: number }) {
  return (
    <button type="button" data-once onClick={() => session.send('the merchant', { type: 'add shop', district })}>
      Another merchant
    </button>
  );
}
