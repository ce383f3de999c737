import { useState } from 'preact/hooks';
import type { Card } from '../../creatures/card.ts';
import { statusName } from '../../creatures/conditions.ts';
import { hitDiceLeft } from '../../creatures/hero.ts';
import { xpFor } from '../../creatures/level.ts';
import { leftOf, slotKey } from '../../creatures/uses.ts';
import { purseWords } from '../../play/loot.ts';
import { heroName } from '../../play/party.ts';
import { Fold } from '../controls/Fold.tsx';
import { Counter } from '../play/controls.tsx';
import { store } from '../store/store.ts';
import { url } from '../url.ts';
import { nextEdge, partyOf } from './act.ts';
import { Belongings } from './Belongings.tsx';
import { corrector, type CardProps } from './card-props.ts';
import { Abilities, Skills } from './Checks.tsx';
import { Edges } from './Edges.tsx';
import { Editor } from './Editor.tsx';
import { Conditions, Health } from './Health.tsx';
import { Attacks, Features, Spells } from './Moves.tsx';
import { NewHero } from './NewHero.tsx';
import { HitDice, Rests } from './Rest.tsx';
import { bringAlong, raiseLevel } from './roster.ts';

const figure = (number: number) => number.toLocaleString('en-GB');

const conditionsGist = ({ statuses = [], exhaustion, concentration }: Card) =>
  [...statuses.map(statusName), exhaustion && `exhaustion ${exhaustion}`, concentration && 'concentrating']
    .filter(Boolean)
    .join(', ');

const slotsGist = (card: Card) =>
  card.slots.flatMap((of, at) => (of > 0 ? `${leftOf(card, { key: slotKey(at + 1), of })}/${of}` : [])).join(' · ');

function Experience(props: CardProps) {
  const { at, name, card } = props;
  const next = xpFor(card.level + 1);
  const isDue = next !== undefined && card.xp >= next;
  return (
    <Fold title="Experience" gist={isDue ? `Ready for level ${card.level + 1}` : `${figure(card.xp)} XP`}>
      <div class="fields">
        <Counter
          label={next ? `XP, of ${figure(next)}` : 'XP'}
          value={card.xp}
          max={999_999}
          onChange={(by) => corrector(props)('XP', ({ xp }) => ({ xp: Math.max(0, xp + by) }))}
        />
        {next && (
          <button type="button" class={isDue ? 'main' : undefined} data-once onClick={() => raiseLevel(at, name)}>
            Rise to level {card.level + 1}
          </button>
        )}
      </div>
    </Fold>
  );
}

function InPlay(props: CardProps) {
  const { card } = props;
  return (
    <>
      <Health {...props} />
      <div class="actions edges">
        <Edges edge={nextEdge.value} onChange={(edge) => (nextEdge.value = edge)} />
      </div>
      <Abilities {...props} />
      <Attacks {...props} />
      <Fold title="Skills">
        <Skills {...props} />
      </Fold>
      {card.spells.length > 0 && (
        <Fold title="Spells" gist={slotsGist(card)}>
          <Spells {...props} />
        </Fold>
      )}
      {card.features.length > 0 && (
        <Fold title="Features">
          <Features {...props} />
        </Fold>
      )}
      <Fold title="Conditions" gist={conditionsGist(card)}>
        <Conditions {...props} />
      </Fold>
      <Fold title="Rest" gist={`${hitDiceLeft(card)} of ${card.level} Hit Dice`}>
        <HitDice {...props} />
        <Rests />
      </Fold>
      <Fold title="Purse and pack" gist={purseWords(card.purse).join(', ')}>
        <Belongings {...props} />
      </Fold>
      <Experience {...props} />
      <p class="chips">
        <a href={url('/print/heroes/')}>Print the cards, filled in</a>
        <a href={url(`/print/cards/?hero=${props.at}`)}>Print spell and item cards</a>
      </p>
    </>
  );
}

/** The card at one place in the party, or the choice of a hero for it. */
export function Hero({ at }: { at: number }) {
  const { state } = store.view.campaign;
  const [isEditing, setEditing] = useState(false);
  const card = state.cards?.[at];
  const name = heroName(state.party, at);
  if (!card) return <NewHero at={at} name={name} onBlank={() => setEditing(true)} />;
  return (
    <article class="hero-card" aria-label={name}>
      <header>
        <h2>
          {name}{' '}
          <small>
            Level {card.level} {card.about}
          </small>
        </h2>
        <button type="button" class={isEditing ? 'main' : undefined} onClick={() => setEditing(!isEditing)}>
          {isEditing ? 'Done' : 'Edit'}
        </button>
      </header>
      {!partyOf(state).some((seat) => seat.at === at) && (
        <p class="actions fate">
          Staying behind.
          <button type="button" onClick={bringAlong}>
            Bring along
          </button>
        </p>
      )}
      {isEditing ? (
        <Editor at={at} name={name} card={card} onGone={() => setEditing(false)} />
      ) : (
        <InPlay at={at} name={name} card={card} />
      )}
    </article>
  );
}
