import { useState } from 'preact/hooks';
import { blankCard } from '../../creatures/card.ts';
import { raisedTo } from '../../creatures/level.ts';
import { READY_LEVELS, READY_MADE } from '../../creatures/ready-made.ts';
import { valueOf } from '../../table/variable.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { addHero } from './roster.ts';

export function NewHero({ at, name, onBlank }: { at: number; name: string; onBlank(): void }) {
  const { values, cards = {} } = store.view.campaign.state;
  const partyLevel = Number(valueOf('level', values, library.variables));
  const top = READY_LEVELS.at(-1)!;
  const [chosen, setLevel] = useState<number>();
  const level = chosen ?? Math.min(top, partyLevel);
  const levels = [...new Set([...READY_LEVELS, level])].toSorted();
  const free = READY_MADE.filter((hero) => !Object.values(cards).some((card) => card?.origin === hero.name));
  return (
    <section class="hero-card new-hero" aria-label={`A card for ${name}`}>
      <p class="note">
        {name} has no card, so their figures stay on your own sheet. Take a ready-made hero, or fill one in.
      </p>
      <div class="actions" role="group" aria-label="Level">
        {levels.map((one) => (
          <button type="button" class="toggle" aria-pressed={one === level} onClick={() => setLevel(one)}>
            Level {one}
          </button>
        ))}
      </div>
      {free.map((hero) => (
        <button
          key={hero.name}
          type="button"
          class="ready"
          data-once
          onClick={() => addHero(at, raisedTo(hero.card, level), hero.name)}
        >
          <span>
            <b>{hero.name}</b>, {hero.card.about}
          </span>{' '}
          <small>{hero.story}</small>
        </button>
      ))}
      <button type="button" data-once onClick={() => (onBlank(), addHero(at, blankCard(chosen ?? partyLevel)))}>
        Start a blank card
      </button>
    </section>
  );
}
