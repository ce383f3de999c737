import { oddsSummary } from '../../table/deck-words.ts';
import { MOST_CARDS, type Deck } from '../../table/deck.ts';
import { library } from '../table-store/table-store.ts';

interface Props {
  name: string;
  typed?: string;
  /** Or why there is none of that size. */
  deck: Deck | string;
  onInput(typed: string): void;
}

export function DeckSize({ name, typed = '', deck, onInput }: Props) {
  const isRefused = typeof deck === 'string';
  return (
    <div class="deck-size">
      <label class="field">
        <span>Cards in {name}</span>
        <input
          type="number"
          min={1}
          max={MOST_CARDS}
          value={typed}
          placeholder={isRefused ? '' : String(deck.size)}
          aria-invalid={isRefused}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <p class={isRefused ? 'trouble' : 'note'} role="status">
        {isRefused ? deck : oddsSummary(deck, library)}
      </p>
    </div>
  );
}
