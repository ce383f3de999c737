import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { onTable, type Request } from 'rollbook/game';
import { Counter, Rule, Select, Status, toTop, useInView, type Props } from 'rollbook/screen';
import type { settlement } from '../rules.ts';
import { blocksIn, blocksWalked, districtName, settlementName, type Walk } from '../settlement.ts';
import { KeptRoll } from './KeptRoll.tsx';
import { AddShop, Shops } from './Shops.tsx';

/** Places off a street. A link to one is followed here, not in the tray. */
const ASIDES = ['alleyway', 'market-square', 'public-square', 'landmark'].map((name) => `settlement/${name}`);

/** The player may stay on after the district's last block. */
const walkedOf = (walked: number, blocks: number) =>
  walked > blocks ? `All ${blocks}, and ${walked - blocks} more` : `${walked} of ${blocks}`;

export function Street({
  session,
  walk,
  children: map,
}: Props<typeof settlement> & { walk: Walk; children: ComponentChildren }) {
  const { game, send } = session;
  const { district, street, aside } = walk;
  const here = game.districts[district]!;
  const blocks = blocksIn(game, here);
  const shortened = walk.isMapped && here.streets?.at(-1)?.shortened;
  const look = (request: Request) => send('the look', { type: 'look', request });

  useInView(aside ? '.aside' : '.scene', [district, street?.text, aside?.text].join());
  // Walking in may be done from far down the gazetteer.
  useLayoutEffect(toTop, []);

  function followed(event: MouseEvent) {
    const link = (event.target as Element).closest<HTMLElement>('[data-roll]');
    const request: Request | undefined = link ? JSON.parse(link.dataset.roll!) : undefined;
    if (request?.part.kind !== 'reference' || !ASIDES.includes(request.part.table)) return;
    event.stopPropagation();
    void look(request);
  }

  return (
    <section class="street" aria-label="The street">
      <Status
        facts={{
          [settlementName(game)!]: districtName(game, district),
          ...(blocks !== undefined && { 'Blocks walked': walkedOf(blocksWalked(walk), blocks) }),
        }}
      />
      {map}
      <div class="scene" aria-live="polite" onClickCapture={followed}>
        {street ? (
          <KeptRoll
            line={street}
            onRevise={(revision) => send('the reroll', { type: 'revise scene', scene: 'street', revision })}
          />
        ) : (
          here.check && (
            <KeptRoll
              line={here.check}
              onRevise={(revision) => send('the reroll', { type: 'recheck', district, revision })}
            />
          )
        )}
        {shortened && <p class="note">{shortened}</p>}
        {aside && (
          <div class="aside">
            <p class="label">{aside.title}</p>
            <KeptRoll
              line={aside}
              onRevise={(revision) => send('the reroll', { type: 'revise scene', scene: 'aside', revision })}
            />
          </div>
        )}
      </div>
      <h2>Merchants here</h2>
      <Shops session={session} district={district} />
      <p class="actions">
        <AddShop session={session} district={district} />
        <button type="button" onClick={() => look(onTable('settlement/street-details'))}>
          A street detail
        </button>
      </p>
      <div class="fields">
        {game.districts.length > 1 && (
          <Select
            label="Go to"
            value={district}
            options={[...game.districts.keys()]}
            name={(at) => districtName(game, at)}
            onChange={(at) => send('the move', { type: 'enter', district: at })}
          />
        )}
        {blocks !== undefined && (
          <Counter
            label="Blocks"
            value={blocksWalked(walk)}
            onChange={(by) => send('the blocks', { type: 'blocks', by })}
          />
        )}
      </div>
      <p class="chips">
        <Rule to="settlement/streets">Street by street</Rule>
        <Rule to="settlement/streets#looks-and-crowds">Crowds and events</Rule>
      </p>
    </section>
  );
}
