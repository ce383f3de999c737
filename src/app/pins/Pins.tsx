import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { areAllIn } from '../../campaign/match-words.ts';
import { searchWords } from '../../campaign/words.ts';
import { PIN_KINDS, type Pin } from '../../play/told.ts';
import { Fold } from '../controls/Fold.tsx';
import { store } from '../store/store.ts';
import { PinCard } from './PinCard.tsx';
import { writePin } from './PinForm.tsx';
import { loadPins, pins } from './pins.ts';

const TITLES = { person: 'People', place: 'Places', thread: 'Threads' };

/** A longer list is narrowed by typing. */
const MOST_SHOWN = 20;

function List({ kind, chosen }: { kind: Pin['kind']; chosen?: number }) {
  const [sought, setSought] = useState('');
  const all = pins.value.filter(({ pin }) => pin.kind === kind);
  const rank = ({ number, pin }: (typeof all)[number]) => (number === chosen ? 0 : pin.isClosed ? 2 : 1);
  const found = all
    .filter(({ text }) => areAllIn(searchWords(text), searchWords(sought)))
    .toSorted((a, b) => rank(a) - rank(b) || b.number - a.number);
  return (
    <>
      {all.length > MOST_SHOWN && (
        <label class="field">
          <span>Find among {all.length}</span>
          <input value={sought} onInput={({ currentTarget }) => setSought(currentTarget.value)} />
        </label>
      )}
      {found.slice(0, MOST_SHOWN).map((entry) => (
        <PinCard key={entry.number} entry={entry} isOpen={entry.number === chosen} />
      ))}
      <p class="actions">
        <button type="button" onClick={() => writePin({ kind, name: '' })}>
          New {kind}
        </button>
      </p>
    </>
  );
}

/** The campaign's three lists. The pin that is `linked` to is opened and brought into view. */
export function Pins({ linked }: { linked?: number }) {
  const [open, setOpen] = useState(false);
  useEffect(() => void loadPins(), [store.view]);
  const sought = pins.value.find(({ number, earlier = [] }) => [number, ...earlier].includes(linked!));
  const chosen = sought?.number;
  useLayoutEffect(() => void (sought && setOpen(true)), [chosen]);
  useEffect(() => document.getElementById(`pin-${chosen}`)?.scrollIntoView({ block: 'center' }), [chosen, open]);
  return (
    <Fold title="People, places and threads" gist={pins.value.length} open={open} onToggle={setOpen}>
      {open &&
        PIN_KINDS.map((kind) => (
          <section class="pins" aria-label={TITLES[kind]}>
            <p class="label">{TITLES[kind]}</p>
            <List kind={kind} chosen={chosen} />
          </section>
        ))}
    </Fold>
  );
}
