import { useState } from 'preact/hooks';
import { purseWords, seatsOf } from 'rollbook/game';
import { Select, type Props } from 'rollbook/screen';
import type { settlement } from '../rules.ts';

export function Stock({ session, district, shop }: Props<typeof settlement> & { district: number; shop: number }) {
  const { game, send, lines, value } = session;
  const { stock } = game.districts[district]!.shops[shop]!;
  const seats = seatsOf(session, Number(value('heroes')));
  const [chosen, setBuyer] = useState(0);
  const buyer = seats.find(({ at }) => at === chosen) ?? seats[0]!;
  const key = `${district} ${shop}`;
  const look = (
    <button type="button" data-once onClick={() => send('the stock', { type: 'stock', district, shop })}>
      {stock ? 'New stock' : 'See what is for sale'}
    </button>
  );
  if (!stock) return <p class="actions">{look}</p>;
  return (
    <div class="stock">
      <ul class="list">
        {stock.map(({ name, price }, ware) => (
          <li>
            <span>{name}</span>
            <button
              type="button"
              data-once
              aria-label={`Buy ${name} for ${price}`}
              onClick={() => send(`buying ${name}`, { type: 'buy', district, shop, ware, buyer: buyer.at })}
            >
              Buy, {price}
            </button>
          </li>
        ))}
      </ul>
      <p class="note" role="status">
        {lines.find((line) => line.key === key)?.text}{' '}
        {buyer.card && `${buyer.name} has ${purseWords(buyer.card.purse).join(', ') || 'no money'}.`}
      </p>
      <div class="fields">
        {seats.length > 1 && (
          <Select
            label="Buyer"
            value={buyer}
            options={seats}
            name={({ name }) => name}
            onChange={({ at }) => setBuyer(at)}
          />
        )}
        {look}
      </div>
    </div>
  );
}
