import { useState } from 'preact/hooks';
import { holdsWords } from '../print-tables/Chooser.tsx';
import { KIND_TITLES, type Pickable } from './catalogue.ts';
import { CARD_KINDS, idOf, type Picked } from './choice.ts';

interface Props {
  all: Pickable[];
  picks: Picked[];
  add(picks: Picked[]): void;
  remove(pick: Picked): void;
}

/** Enough for every monster or spell. A longer list is slow to tick on a phone. */
const MOST_SHOWN = 400;
const MOST_AT_ONCE = 60;

export function CardChooser({ all, picks, add, remove }: Props) {
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState('');
  const ticked = new Set(picks.map(idOf));
  const isNamed = ({ name }: Pickable) => Number(holdsWords(name, search));
  const found = all
    .filter((one) => (!kind || one.kind === kind) && holdsWords(`${one.name} ${one.gist} ${one.terms ?? ''}`, search))
    .toSorted((a, b) => isNamed(b) - isNamed(a));
  const ticksAll = found.length > 1 && found.length <= MOST_AT_ONCE && found.every((one) => one.kind !== 'deck');
  return (
    <>
      <div class="fields halves">
        <label class="field">
          <span>Find a card or a table</span>
          <input
            type="search"
            value={search}
            autocomplete="off"
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>Among</span>
          <select value={kind} onChange={(event) => setKind(event.currentTarget.value)}>
            <option value="">Everything</option>
            {CARD_KINDS.filter((one) => all.some((other) => other.kind === one)).map((one) => (
              <option value={one}>{KIND_TITLES[one]}</option>
            ))}
          </select>
        </label>
      </div>
      {/* A new list starts at its top. */}
      <ul class="choices" aria-label="Cards" key={`${kind} ${search}`}>
        {ticksAll && (
          <li>
            <button type="button" disabled={found.every((one) => ticked.has(idOf(one)))} onClick={() => add(found)}>
              Tick all {found.length}
            </button>
          </li>
        )}
        {found.slice(0, MOST_SHOWN).map((one) => (
          <li key={idOf(one)}>
            <label>
              <input
                type="checkbox"
                value={idOf(one)}
                checked={ticked.has(idOf(one))}
                onChange={() => (ticked.has(idOf(one)) ? remove(one) : add([one]))}
              />
              <span>{one.name}</span> <small>{one.gist}</small>
            </label>
          </li>
        ))}
        {found.length > MOST_SHOWN && <li class="note">And {found.length - MOST_SHOWN} more. Search to find them.</li>}
        {found.length === 0 && <li class="note">Nothing has that in its name. Try fewer words.</li>}
      </ul>
    </>
  );
}
