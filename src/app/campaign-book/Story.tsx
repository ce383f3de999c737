import { dayOf, isHeading, type Item } from '../../campaign/story.ts';
import type { Contents } from './contents.ts';
import { Later } from './Later.tsx';
import { Note } from './Note.tsx';

/** How many lines are drawn at a go. */
const BATCH = 100;

function Line({ item: { entries, fight }, book: { censor, pins } }: { item: Item; book: Contents }) {
  const first = entries[0]!;
  const { scene, title, text, note, number } = first;
  const isFolded = fight && entries.length > 1;
  return (
    <>
      {scene && <h4>{scene}</h4>}
      {note ? (
        <Note {...{ text, number, pins }} />
      ) : (
        (isFolded || !isHeading(first)) && (
          <p class={isFolded ? 'fought' : undefined}>
            <b class="run-in">{isFolded ? 'Fight' : title}</b> {censor(isFolded ? fight : text)}
          </p>
        )
      )}
    </>
  );
}

const batchesOf = (items: Item[]) =>
  Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) => items.slice(at * BATCH, (at + 1) * BATCH));

export function Story({ book }: { book: Contents }) {
  return book.sittings.map(({ number, time, scenes }) => (
    <section key={number} id={`sitting-${number}`} class="sitting">
      <h3>
        Sitting {number} <small>{dayOf(time)}</small>
      </h3>
      <div class="columns">
        {batchesOf(scenes.flatMap(({ items }) => items)).map((items) => (
          <Later draw={() => items.map((item) => <Line item={item} book={book} />)} />
        ))}
      </div>
    </section>
  ));
}
