// A card's attacks, spells and features, used outside a fight's turns.
import { useState } from 'preact/hooks';
import { damageWords, effectWords } from '../../compendium/effect-words.ts';
import { aimOf, leadingAct, reachOf } from '../../creatures/aim.ts';
import { attackEdge } from '../../creatures/conditions.ts';
import { combined } from '../../creatures/d20.ts';
import { heroCreature, heroId } from '../../creatures/hero.ts';
import { movesOf, spellMove, usesOf, type Move } from '../../creatures/moves.ts';
import type { Choice } from '../../creatures/offer.ts';
import { leftOf, slotKey, spending, type Use } from '../../creatures/uses.ts';
import { signed } from '../../dice/notation.ts';
import { EntryLink } from '../compendium/EntryLink.tsx';
import { compendium } from '../compendium/load.ts';
import { Counter, Select } from '../play/controls.tsx';
import { store } from '../store/store.ts';
import { nextEdge, partyOf, withHeroes } from './act.ts';
import { corrector, type CardProps } from './card-props.ts';
import { Prose } from './Prose.tsx';

const UNHAMPERED = { hp: 1, left: 1 };

export const creatureOf = (props: CardProps) => heroCreature(props, compendium.value);

function use({ at, name, card }: CardProps, choice: Choice) {
  const edge = combined(nextEdge.value, attackEdge(card, UNHAMPERED, true));
  return withHeroes(`${name}’s ${choice.move}`, (heroes) => heroes.use(at, { edge, ...choice }));
}

/** One button, or for something that helps a single friend, one for each hero with a card. */
export function UseButtons({ verb, move, name, ...props }: CardProps & { verb: string; move?: Move; label: string }) {
  const { at, label } = props;
  const lead = move && leadingAct(move);
  const aim = lead && aimOf(lead);
  const friends = partyOf(store.view.campaign.state).filter((seat) => seat.card && seat.at !== at);
  const button = (words: string, targets?: string[]) => (
    <button
      type="button"
      data-once
      aria-label={`${words}: ${label}`}
      disabled={!move}
      onClick={() => use({ ...props, name }, { move: move!.name, slot: move!.slot?.level, targets })}
    >
      {words}
    </button>
  );
  if (aim !== 'friend') return button(verb, aim === 'anyone' ? [] : undefined);
  if (reachOf(lead!) > 1) return button(verb, [at, ...friends.map((seat) => seat.at)].map(heroId));
  return (
    <>
      {button(verb, [heroId(at)])}
      {friends.map((seat) => button(`On ${seat.name}`, [heroId(seat.at)]))}
    </>
  );
}

export function Attacks(props: CardProps) {
  return (
    <div class="attacks">
      {props.card.attacks.map(({ name, toHit, damage }) => (
        <button type="button" data-once onClick={() => use(props, { move: name })}>
          {name} {signed(toHit)} <small>{damageWords(damage)}</small>
        </button>
      ))}
    </div>
  );
}

/** How many are left of something that runs out. */
export function UsesLeft({ label, use: limit, ...props }: CardProps & { label: string; use: Use }) {
  const spend = (by: number) => corrector(props)(label, (card) => spending(card, { key: limit.key, count: -by }));
  return (
    <Counter label={`${label}, of ${limit.of}`} value={leftOf(props.card, limit)} max={limit.of} onChange={spend} />
  );
}

export function Spells(props: CardProps) {
  const { casting, slots } = props.card;
  const hero = creatureOf(props);
  const [slot, setSlot] = useState<number>();
  const levels = slots.flatMap((count, at) => (count > 0 ? at + 1 : []));
  const slotName = (level?: number) =>
    level === undefined ? 'The lowest slot left' : level ? `A level ${level} slot` : 'No slot';
  return (
    <>
      <p class="note">
        Save DC {casting.dc}, {signed(casting.toHit)} to hit.
      </p>
      <div class="fields halves">
        {levels.map((level) => (
          <UsesLeft {...props} label={`Level ${level} slots`} use={{ key: slotKey(level), of: slots[level - 1]! }} />
        ))}
        <Select label="Cast with" value={slot} options={[undefined, ...levels, 0]} name={slotName} onChange={setSlot} />
      </div>
      <ul class="list">
        {hero.spells
          .toSorted((a, b) => a.spell.level - b.spell.level)
          .map((known) => {
            const { name, level } = known.spell;
            return (
              <li key={name}>
                <span>
                  {compendium.value.find('spell', name) ? (
                    <EntryLink kind="spell" name={name}>
                      {name}
                    </EntryLink>
                  ) : (
                    name
                  )}{' '}
                  <small>{level ? `level ${level}` : 'cantrip'}</small>
                </span>
                <UseButtons {...props} verb="Cast" label={name} move={spellMove(known, hero, slot)} />
              </li>
            );
          })}
      </ul>
    </>
  );
}

export function Features(props: CardProps) {
  const hero = creatureOf(props);
  const moves = movesOf(hero);
  return (
    <ul class="list features">
      {props.card.features.map((feature) => {
        const { name, uses } = feature;
        const [limit] = uses?.per === 'turn' ? [] : usesOf(feature, hero);
        const action = hero.actions.find((one) => one.name === name);
        return (
          <li key={name}>
            <p>
              <b>{name}.</b> <Prose text={effectWords(action ?? feature)} />
              {feature.extra && ` Adds ${feature.extra}.`}
            </p>
            {limit && <UsesLeft {...props} label={`Each ${uses!.per}`} use={limit} />}
            {action && (
              <UseButtons {...props} verb="Use" label={name} move={moves.find((move) => move.name === name)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
