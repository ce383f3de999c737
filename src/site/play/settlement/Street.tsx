import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  blocksIn,
  blocksWalked,
  districtName,
  settlementName,
  type Walk,
} from '../../../games/settlement/settlement.ts';
import { onTable, type Request } from '../../../roll/roll.ts';
import { Counter, Rule, Select, Status } from '../controls.tsx';
import { Entry, type Props } from './Entry.tsx';
import { AddShop, Shops } from './Shops.tsx';

/** Places off a street. A link to one is followed here, not in the tray. */
const ASIDES = ['alleyway', 'market-square', 'public-square', 'landmark'].map((name) => `settlement/${name}`);

export function Street({ session, walk }: Props & { walk: Walk }) {
  const { game, send } = session;
  const { district, street, aside } = walk;
  const here = game.districts[district]!;
  const blocks = blocksIn(game, here);
  const look = (request: Request) => send('the look', { type: 'look', request });

  const [top, newest] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (aside) newest.current!.scrollIntoView({ block: 'nearest' });
    else if (top.current!.getBoundingClientRect().top < 0) top.current!.scrollIntoView();
  }, [district, street?.text, aside?.text]);

  function followed(event: MouseEvent) {
    const link = (event.target as Element).closest<HTMLElement>('[data-roll]');
    const request: Request | undefined = link ? JSON.parse(link.dataset.roll!) : undefined;
    if (request?.part.kind !== 'reference' || !ASIDES.includes(request.part.table)) return;
    event.stopPropagation();
    void look(request);
  }

  return (
    <section class="street" aria-label="The street" ref={top}>
      <Status
        facts={{
          [settlementName(game)!]: districtName(game, district),
          ...(blocks !== undefined && { 'Blocks walked': `${blocksWalked(walk)} of ${blocks}` }),
        }}
      />
      <div class="scene" aria-live="polite" onClickCapture={followed}>
        {street ? (
          <Entry
            line={street}
            onRevise={(revision) => send('the reroll', { type: 'revise scene', scene: 'street', revision })}
          />
        ) : (
          here.check && (
            <Entry
              line={here.check}
              onRevise={(revision) => send('the reroll', { type: 'recheck', district, revision })}
            />
          )
        )}
        {aside && (
          <div class="aside" ref={newest}>
            <p class="label">{aside.title}</p>
            <Entry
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
