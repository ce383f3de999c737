import type { ComponentChild } from 'preact';
import { headingOf, withoutName, type MapPlace, type Plan } from '../../maps/plan.ts';
import { capitalised } from '../../table/phrases.ts';
import { Drawing } from '../map/Drawing.tsx';
import { legendOf, noteOn } from '../map/Legend.tsx';
import { SCREEN } from '../map/palette.ts';
import type { Contents } from './contents.ts';
import type { Chapter } from './games.ts';
import { Later } from './Later.tsx';
import { frameFor, ROOM } from './map-frame.ts';
import { Passages } from './Passages.tsx';

/** In pixels: what the atlas's own heading takes from a page. */
const OPENING = 115;

interface SheetProps {
  plan: Plan;
  /** The places to list under it. */
  listed: MapPlace[];
  id: string;
  /** The name of the town, dungeon or journey. */
  name: string;
  /** It stays on the map's page. */
  heading?: ComponentChild;
  height: number;
  book: Contents;
}

/** The party has moved on, and nothing on paper can be tapped. */
const atRest = (plan: Plan): Plan => ({
  ...plan,
  here: undefined,
  signs: plan.signs.map((sign) => ({ ...sign, next: false })),
});

/** A map, and its key. That is set as text, which can run on to another page where a poster's would shrink. */
function Sheet({ plan: played, listed, id, name, heading, height, book: { hasWords, censor } }: SheetProps) {
  const plan = atRest(played);
  const legend = legendOf([plan], ROOM.width, SCREEN);
  const key = listed
    .filter(({ number, text }) => number || (hasWords && text))
    .map((place) => ({ title: headingOf(place), words: hasWords ? censor(withoutName(place)) : '' }));
  const frame = frameFor(
    plan,
    key.map(({ title, words }) => title + words),
    height - legend.height,
  );
  return (
    <>
      <div class="together">
        {heading}
        <figure>
          <figcaption>
            <b>{capitalised(heading ? plan.name : `${name}: ${plan.name}`)}.</b> {noteOn(plan)}
          </figcaption>
          <Drawing {...{ plan, frame, id }} palette={SCREEN} />
          {legend.picture}
        </figure>
      </div>
      <div class={key.some(({ words }) => words) ? 'columns map-words' : 'columns map-words brief'}>
        {key.map(({ title, words }) => (
          <p>
            <b>{title}</b> {words}
          </p>
        ))}
      </div>
    </>
  );
}

interface PlaceProps {
  place: Chapter;
  number: number;
  opening?: ComponentChild;
  book: Contents;
}

function Place({ place: { name, kind, plans, pages, closeUps }, number, opening, book }: PlaceProps) {
  const heading = (
    <>
      {opening}
      <h3>
        {capitalised(name)} {!name.startsWith(kind) && <small>{kind}</small>}
      </h3>
    </>
  );
  // A street's words go under its district's close-up.
  const close = new Set(closeUps.flatMap(({ places }) => places.map(({ id }) => id)));
  function sheet(plan: Plan, at: number, listed: MapPlace[]) {
    const height = ROOM.height - (at === 0 && opening ? OPENING : 0);
    const props = { plan, listed, name, book, height, id: `grid-${number}-${at}`, heading: at === 0 && heading };
    return <Later draw={() => <Sheet {...props} />} heading={props.heading} />;
  }
  return (
    <section id={`place-${number}`} class="place">
      {plans.length === 0 && heading}
      {plans.map((plan, at) =>
        sheet(
          plan,
          at,
          plan.places.filter((one) => one.number || !close.has(one.id)),
        ),
      )}
      {pages.length > 0 && (
        <div class="columns gazetteer">
          <Passages passages={pages} censor={book.censor} />
        </div>
      )}
      {closeUps.map((plan, at) =>
        sheet(
          plan,
          plans.length + at,
          plan.places.filter((one) => !one.number),
        ),
      )}
    </section>
  );
}

/** `opening` goes with the first place, or a tall map would leave it alone on a page. */
export function Atlas({ book, opening }: { book: Contents; opening: ComponentChild }) {
  return book.places.map((place, at) => (
    <Place key={`${at} ${place.name}`} place={place} number={at + 1} opening={at === 0 && opening} book={book} />
  ));
}
