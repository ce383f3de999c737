import type { Compendium, Entry } from '../../compendium/entry.ts';
import { pictureNameOf, PICTURES } from '../../compendium/pictures.ts';
import { pinName, CLOSED } from '../../play/pins.ts';
import type { Pin } from '../../play/told.ts';
import { capitalised } from '../../table/phrases.ts';
import { EntryBlock } from '../compendium/EntryBlock.tsx';
import type { Back, Card } from './card.ts';

const backOf = (kind: Entry['kind'] | 'person'): Back => ({
  title: capitalised(kind),
  picture: PICTURES[kind === 'gear' ? 'item' : kind],
});

export const entryCard = (entry: Entry, compendium: Compendium): Card => ({
  title: entry.name,
  picture: pictureNameOf(entry),
  body: <EntryBlock entry={entry} compendium={compendium} live={false} />,
  foot: entry.isOwn ? capitalised(entry.kind) : 'SRD 5.1 · CC BY 4.0',
  back: backOf(entry.kind),
});

export const conditionCards = (compendium: Compendium): Card[] => [
  {
    title: 'Conditions',
    body: (
      <>
        <p>
          When a creature gains a condition, lay that card beside it, face up. Take it back when the condition ends.
        </p>
        <p>Gaining a condition twice does not make it worse, unless its card says so. Each cause ends on its own.</p>
      </>
    ),
    foot: 'How to use this deck',
    back: { ...backOf('condition'), title: 'Conditions', aside: 'How to use this deck' },
  },
  ...compendium.all('condition').map((entry) => entryCard(entry, compendium)),
];

/** All that the player knows of someone. What is yet to be learnt gets a line to write on. */
export function personCard(pin: Pin): Card {
  const { attitude, want, secret, isSecretKnown, notes = '', isClosed } = pin;
  const facts = { Attitude: attitude, Wants: want, Secret: isSecretKnown ? secret : undefined };
  return {
    title: capitalised(pinName(pin)),
    picture: PICTURES.person,
    body: (
      <>
        {isClosed && <p class="what">{capitalised(CLOSED.person)}</p>}
        {Object.entries(facts).map(([label, words]) => (
          <p class={words ? undefined : 'to-learn'}>
            <b>{label}.</b> {words && capitalised(words)}
          </p>
        ))}
        {notes.split('\n').map((line) => line.trim() && <p>{line}</p>)}
      </>
    ),
    foot: 'Someone you know',
    back: backOf('person'),
  };
}
