import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Compendium } from '../../compendium/entry.ts';
import { attempt } from '../../dice/fault.ts';
import { deckOf, type Deck } from '../../table/deck.ts';
import { withOr } from '../../table/lists.ts';
import { countOf } from '../../table/wording.ts';
import { pins } from '../pins/pins.ts';
import type { Listing } from '../print-tables/Chooser.tsx';
import { guarded } from '../store/errors.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { CardChooser } from './CardChooser.tsx';
import { decksIn, entriesIn, fortunesIn, peopleIn } from './catalogue.ts';
import { idOf, searchFor, withoutRepeats, type Choice, type Picked } from './choice.ts';
import { DeckSize } from './DeckSize.tsx';
import { Proof, type Counts } from './Proof.tsx';
import { deckCards } from './table-cards.tsx';

interface Props {
  first: Choice;
  /** The page was opened for a hero who has nothing that has a card. */
  isHeroBare: boolean;
  /** The site's tables that can be decks, so that only those picked need to be fetched. */
  listed: Listing[];
  compendium: Compendium;
  pictures: Record<string, string>;
}

const HOW = {
  bothSides: 'Print at full size in landscape, on both sides, flipping on the short edge. Cut at the marks.',
  folded: 'Print at full size in landscape, on one side. Fold on the dotted line, glue, then cut at the marks.',
};

/** The deck, or why there is none of that size. */
function deckFor({ key, size }: Picked): Deck | string {
  let refusal = '';
  const made = () => deckOf(library.tables.get(key)!, library.variables, size ? Number(size) : undefined);
  return attempt(made, (message) => (refusal = message)) ?? refusal;
}

/** Whether the tables of these decks have arrived, with the tables that they name. */
function useArrival(ids: string[]): boolean {
  const [arrived, setArrived] = useState<string[]>([]);
  const awaited = JSON.stringify(ids.filter((id) => !arrived.includes(id)));
  useEffect(() => {
    const more: string[] = JSON.parse(awaited);
    if (more.length > 0) void guarded(() => loadTables(...more).then(() => setArrived((had) => [...had, ...more])));
  }, [awaited]);
  return awaited === '[]';
}

export function Picking({ first, isHeroBare, listed, compendium, pictures }: Props) {
  const [choice, setChoice] = useState(first);
  const [counts, setCounts] = useState<Counts>();
  const { picks, isFolded } = choice;
  const [{ tables }, people] = [library, pins.value];
  const all = useMemo(
    () => [...peopleIn(people), ...entriesIn(compendium), ...fortunesIn(library), ...decksIn(listed, library)],
    [people, compendium, listed, tables],
  );
  const byId = useMemo(() => new Map(all.map((one) => [idOf(one), one])), [all]);
  const nameOf = (pick: Picked) => byId.get(idOf(pick))?.name ?? `${pick.kind} “${pick.key}”`;
  const missing = picks.filter((pick) => !byId.has(idOf(pick)));
  const deckPicks = picks.filter((pick) => pick.kind === 'deck' && byId.has(idOf(pick)));
  const hasArrived = useArrival(deckPicks.map(({ key }) => key));

  const { decks, cards } = useMemo(() => {
    const made = new Map(deckPicks.flatMap((pick) => (tables.has(pick.key) ? [[pick, deckFor(pick)]] : [])));
    function cardsOf(pick: Picked) {
      const deck = made.get(pick);
      return typeof deck === 'object' ? deckCards(deck, library) : (byId.get(idOf(pick))?.card?.() ?? []);
    }
    return { decks: made, cards: picks.flatMap(cardsOf) };
  }, [picks, byId]);
  const isReady = hasArrived && cards.length > 0 && [...decks.values()].every((deck) => typeof deck === 'object');

  function change(part: Partial<Choice>) {
    const next = { ...choice, ...part };
    history.replaceState(null, '', location.pathname + searchFor(next));
    setChoice(next);
  }
  const add = (more: Picked[]) =>
    change({ picks: withoutRepeats([...picks, ...more.map(({ kind, key }) => ({ kind, key }))]) });
  const remove = (gone: Picked) => change({ picks: picks.filter((pick) => idOf(pick) !== idOf(gone)) });

  return (
    <>
      <div class="unprinted">
        {isHeroBare && choice === first && (
          <p class="trouble">That hero has no spells or magic items yet. You can still pick cards here.</p>
        )}
        <CardChooser all={all} picks={picks} add={add} remove={remove} />
        {[...decks].map(([pick, deck]) => (
          <DeckSize
            key={pick.key}
            name={nameOf(pick)}
            typed={pick.size}
            deck={deck}
            onInput={(size) => change({ picks: picks.map((one) => (one === pick ? { ...one, size } : one)) })}
          />
        ))}
        <div class="fields halves">
          <label class="field">
            <span>Backs</span>
            <select
              value={isFolded ? 'folded' : ''}
              onChange={(event) => change({ isFolded: event.currentTarget.value === 'folded' })}
            >
              <option value="">On both sides</option>
              <option value="folded">Folded</option>
            </select>
          </label>
          <button type="button" class="main" data-once disabled={!isReady || !counts} onClick={() => window.print()}>
            Print {counts?.cards ? countOf(counts.cards, 'card') : 'cards'}
          </button>
        </div>
        <p class="note how">
          {counts?.sheets ? `${countOf(counts.sheets, 'sheet')}. ` : ''}
          {isFolded ? HOW.folded : HOW.bothSides}
        </p>
        {missing.length > 0 && (
          <p class="trouble" role="alert">
            There is no card here for {withOr(missing.map(nameOf))}. It may have another name: look for it above.
          </p>
        )}
        {picks.length > 0 && (
          <details class="picked">
            <summary>Picked ({picks.length})</summary>
            <div class="actions">
              {picks.map((pick) => (
                <button
                  type="button"
                  key={idOf(pick)}
                  aria-label={`Remove ${nameOf(pick)}`}
                  onClick={() => remove(pick)}
                >
                  {nameOf(pick)} ×
                </button>
              ))}
              <button type="button" onClick={() => change({ picks: [] })}>
                Remove all
              </button>
            </div>
          </details>
        )}
      </div>
      <Proof cards={cards} isFolded={isFolded} pictures={pictures} onCounted={setCounts} />
    </>
  );
}
