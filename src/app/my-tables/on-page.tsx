// What the player's tables change on pages that were built without them.
import '../page/isolate-figures.ts';
import { render } from 'preact';
import { onTable } from '../../roll/roll.ts';
import { all } from '../controls/dom.ts';
import { RollButton } from '../controls/RollButton.tsx';
import type { Listing } from '../table-store/table-store.ts';
import { ownUrl } from '../url.ts';

const Link = ({ table }: { table: Listing }) => <a href={ownUrl(table.id)}>{table.title}</a>;

const Roll = ({ table, class: kind }: { table: Listing; class?: string }) =>
  table.onlyRead ? null : (
    <RollButton class={kind} aria-label={`Roll ${table.title}`} request={onTable(table.rolls!)}>
      Roll
    </RollButton>
  );

function IndexItems({ listed }: { listed: Listing[] }) {
  return listed
    .filter(({ rolls, problems }) => rolls || problems.length > 0)
    .map((table) => (
      <li key={table.id}>
        <Link table={table} />
        {table.rolls ? <Roll table={table} /> : <small class="note">Has a problem</small>}
      </li>
    ));
}

function Replaced({ name, by }: { name: string; by: Listing }) {
  return (
    <div class="replaced">
      <p class="trouble">
        Your table <Link table={by} /> is rolled in place of {name}.
      </p>
      <p>
        <Roll table={by} class="main" />
      </p>
    </div>
  );
}

/** The page's built-in tables, each with a place before it to draw in. */
const builtIns = all('.roller[data-table]:not(#own *)').map((roller) => ({
  roller,
  notice: roller.insertAdjacentElement('beforebegin', document.createElement('div'))!,
}));

/** Lists the tables on the index, and puts a note in the place of each built-in table that one replaces. */
export function showOnPage(listed: Listing[]) {
  const index = document.querySelector('[data-own-index]');
  if (index) render(<IndexItems listed={listed} />, index);

  for (const { roller, notice } of builtIns) {
    const own = listed.find(({ rolls }) => rolls === roller.dataset.table);
    roller.hidden = Boolean(own);
    render(own && <Replaced name={roller.querySelector('.name')?.textContent ?? 'this one'} by={own} />, notice);
  }
}
