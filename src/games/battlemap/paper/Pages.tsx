import { countOf, tilesFor } from 'rollbook/game';
import { Entries, Numbered, NumberedTable, Standees, tilePages, type Supplies } from 'rollbook/screen';
import { TRACKERS } from '../game.ts';
import { planOf } from '../map/plan.ts';
import type { Evening } from '../ready/evening.ts';
import { Briefing } from './Briefing.tsx';
import { rolesOf, standeesOf } from './cast.ts';
import { TitlePage } from './TitlePage.tsx';
import { Trackers } from './Trackers.tsx';

interface Props {
  evening: Evening;
  supplies: Supplies;
  link?: string;
  /** The site's credits, as its build drew them. */
  credits: string;
  hasTiles: boolean;
}

/** A ready quest, page by page. */
export function Pages({ evening, supplies, link, credits, hasTiles }: Props) {
  const { setup, site, tables, entries, values } = evening;
  const { compendium, library, pictureOf } = supplies;
  const among = new Numbered(tables, library.variables, values);
  const plan = planOf(site, setup.storyPoints, []);
  const tiles = hasTiles ? tilesFor(plan.places) : [];
  return (
    <>
      <TitlePage {...{ setup, plan, link }} />
      <Briefing {...{ evening, plan, among, compendium }} />
      <Trackers {...{ evening, among, compendium }} />
      <article class="flowing">
        <header>
          <h1>Tables</h1>
          <p>
            Tables from {among.numberOf(evening.firstDrawn)} on were drawn for this quest from longer ones, so read a
            row only when you roll it. Cross it off, and roll again if it comes up before the rest are used.
          </p>
        </header>
        {tables.map(
          (table) => !TRACKERS.some((id) => id === table.id) && <NumberedTable table={table} among={among} />,
        )}
      </article>
      <article class="flowing">
        <header>
          <h1>Stat Blocks and Spells</h1>
        </header>
        <Entries {...{ entries, compendium, pictureOf }} roles={rolesOf(evening, supplies)} />
        <h2>Credits</h2>
        <div class="credits" dangerouslySetInnerHTML={{ __html: credits }} />
      </article>
      <article class="sheet standee-sheet">
        <header>
          <h1>Standees</h1>
        </header>
        <p>
          Cut on the solid lines, fold on the dashes, and overlap the flaps to make a base.{' '}
          {hasTiles &&
            `The map follows on ${countOf(tiles.length, 'page')}: trim each to its corner marks, and join each edge to the page that it names.`}
        </p>
        <Standees standees={standeesOf(setup, supplies)} />
      </article>
      {tilePages(setup.title, plan, tiles)}
    </>
  );
}
