import type { Pinned } from '../../campaign/read-pins.ts';
import { damageWords } from '../../compendium/effect-words.ts';
import { ABILITIES } from '../../compendium/terms.ts';
import type { Card } from '../../creatures/card.ts';
import { isDead } from '../../creatures/vitals.ts';
import { signed } from '../../dice/notation.ts';
import type { Paragraph } from '../../play/book.ts';
import { purseWords } from '../../play/loot.ts';
import { CLOSED, pinName } from '../../play/pins.ts';
import { capitalised, isFinished } from '../../table/phrases.ts';
import { hasHeroes } from '../page/site-has.ts';
import type { Contents, Hero } from './contents.ts';
import { Later } from './Later.tsx';
import { Note } from './Note.tsx';
import { Paragraphs, Passages } from './Passages.tsx';
import { UNEARNED } from './secrets.ts';

const LISTS = { person: 'People', place: 'Places', thread: 'Threads' } as const;

/** Those that have any words. */
const paragraphsOf = (facts: Record<string, string | false | undefined>): Paragraph[] =>
  Object.entries(facts).flatMap(([label, words]) =>
    words ? { label, text: isFinished(words) ? words : `${words}.` } : [],
  );

const factsOf = ({ attacks, features, spells, pack, purse }: Card) => ({
  Attacks: attacks.map(({ name, toHit, damage }) => `${name} ${signed(toHit)}, ${damageWords(damage)}`).join('; '),
  Features: features.map(({ name }) => name).join(', '),
  Spells: spells.map(({ name }) => name).join(', '),
  Pack: pack.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name)).join(', '),
  Purse: purseWords(purse).join(', '),
});

function HeroEntry({ name, card }: Hero) {
  return (
    <div class="passage">
      <h4>
        {name} {card && isDead(card) && <small>fallen</small>}
      </h4>
      {card && (
        <>
          <p>
            {`Level ${card.level} ${card.about}`.trim()}. AC {card.ac}, {card.hp} HP, {card.xp.toLocaleString('en-GB')}{' '}
            XP.
          </p>
          <dl class="scores">
            {ABILITIES.map((ability) => (
              <div>
                <dt>{capitalised(ability)}</dt>
                <dd>{card.abilities[ability]}</dd>
              </div>
            ))}
          </dl>
          <Paragraphs paragraphs={paragraphsOf(factsOf(card))} censor={String} />
        </>
      )}
    </div>
  );
}

function PinEntry({ entry: { pin, number }, book: { pins } }: { entry: Pinned; book: Contents }) {
  const { kind, attitude, want, secret, isSecretKnown, notes, isClosed } = pin;
  const facts = { Wants: want, Secret: isSecretKnown ? secret : Boolean(secret) && UNEARNED };
  return (
    <div class="passage" id={`cast-${number}`}>
      <h4>
        {capitalised(pinName(pin))} <small>{isClosed ? CLOSED[kind] : attitude}</small>
      </h4>
      {notes && <Note text={notes} number={number} pins={pins} />}
      <Paragraphs paragraphs={paragraphsOf(facts)} censor={String} />
    </div>
  );
}

/** Each list of the cast that has anyone on it. */
export function listsOf(book: Contents) {
  const { heroes, villains, pins, censor } = book;
  const pinned = Object.entries(LISTS).map(([kind, title]) => {
    const listed = pins.filter(({ pin }) => pin.kind === kind);
    const names = listed.map(({ pin }) => capitalised(pin.name));
    return { title, names, entries: listed.map((entry) => <PinEntry entry={entry} book={book} />) };
  });
  return [
    {
      title: hasHeroes() ? 'Heroes' : 'Characters',
      names: heroes.map(({ name }) => name),
      entries: heroes.map((hero) => <HeroEntry {...hero} />),
    },
    {
      title: 'Villains',
      names: villains.map(({ heading = '' }) => heading),
      entries: <Passages passages={villains} censor={censor} />,
    },
    ...pinned,
  ].filter(({ names }) => names.length > 0);
}

export function Cast({ book }: { book: Contents }) {
  return listsOf(book).map(({ title, entries }) => (
    <section key={title} id={`cast-${title.toLowerCase()}`}>
      <h3>{title}</h3>
      <div class="pairs">
        <Later draw={() => entries} />
      </div>
    </section>
  ));
}
