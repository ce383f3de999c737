// The attacks and features on a card, to correct.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { damageWords } from '../../compendium/effect-words.ts';
import { PERIODS } from '../../compendium/terms.ts';
import { MAKES, type Attack, type Card, type HeroFeature } from '../../creatures/card.ts';
import { diceOfFeature, doing, DOINGS, doingOf, freshName, typedDamage } from '../../creatures/typed.ts';
import { capitalised } from '../../table/phrases.ts';
import { Counter, Select, Switch, TextField } from '../play/controls.tsx';
import { corrector, type CardProps } from './card-props.ts';

type List = 'attacks' | 'features';
type Change<Item> = (change: (item: Item, card: Card) => Partial<Item>) => unknown;

interface ListProps<Item> extends CardProps {
  list: List;
  noun: string;
  fresh: Item;
  fields(item: Item, change: Change<Item>, id: string): ComponentChildren;
}

function Listed<Item extends { name: string }>({ list, noun, fresh, fields, ...props }: ListProps<Item>) {
  const [isAdded, setAdded] = useState(false);
  const itemsOf = (card: Card) => card[list] as unknown as Item[];
  const correct = (change: (items: Item[], card: Card) => Item[]) =>
    corrector(props)(list, (card) => ({ [list]: change(itemsOf(card), card) }));
  const items = itemsOf(props.card);
  return (
    <>
      {items.map((item, nth) => {
        const id = `${props.at} ${list} ${nth}`;
        const change: Change<Item> = (made) =>
          correct((all, card) => all.map((one, at) => (at === nth ? { ...one, ...made(one, card) } : one)));
        const rename = (name: string) =>
          change((one, card) => ({ name: name ? freshName(name, card) : one.name }) as Partial<Item>);
        return (
          <details class="listed" open={isAdded && nth === items.length - 1}>
            <summary>{item.name}</summary>
            <div class="fields halves">
              <TextField label="Name" name={`${id} name`} value={item.name} onChange={rename} />
              {fields(item, change, id)}
              <button
                type="button"
                data-once
                onClick={() => (setAdded(false), correct((all) => all.filter(({ name }) => name !== item.name)))}
              >
                Remove
              </button>
            </div>
          </details>
        );
      })}
      <p class="actions">
        <button
          type="button"
          data-once
          onClick={() => (
            setAdded(true),
            correct((all, card) => [...all, { ...fresh, name: freshName(fresh.name, card) }])
          )}
        >
          Add {noun}
        </button>
      </p>
    </>
  );
}

const attackFields: ListProps<Attack>['fields'] = ({ toHit, damage, isRanged, made }, change, id) => (
  <>
    <Counter
      label="To hit"
      value={toHit}
      min={-20}
      max={40}
      onChange={(by) => change((one) => ({ toHit: one.toHit + by }))}
    />
    <TextField
      label="Damage"
      name={`${id} damage`}
      value={damageWords(damage)}
      onChange={(words) => change((one) => ({ damage: typedDamage(words, one.damage[0]?.type) }))}
    />
    <Select
      label="Make"
      value={made}
      options={[undefined, ...MAKES]}
      name={(one) => capitalised(one ?? 'ordinary')}
      onChange={(one) => change(() => ({ made: one }))}
    />
    <Switch label="Ranged" on={Boolean(isRanged)} onChange={(on) => change(() => ({ isRanged: on }))} />
  </>
);

const featureFields: ListProps<HeroFeature>['fields'] = (feature, change, id) => {
  const { text = '', uses } = feature;
  const does = doingOf(feature);
  const dice = diceOfFeature(feature);
  return (
    <>
      <TextField
        label="In words"
        name={`${id} text`}
        value={text}
        onChange={(words) => change(() => ({ text: words || undefined }))}
      />
      {does && (
        <Select
          label="In a fight, it"
          value={does}
          options={DOINGS}
          onChange={(one) => change((now) => doing(now, one))}
        />
      )}
      {dice && (
        <TextField
          label="Dice"
          name={`${id} dice`}
          value={dice}
          onChange={(words) => change((now) => doing(now, doingOf(now), words))}
        />
      )}
      {feature.save?.dc && (
        <Counter
          label="Save DC"
          value={feature.save.dc}
          min={1}
          max={40}
          onChange={(by) => change(({ save }) => ({ save: { ...save!, dc: save!.dc! + by } }))}
        />
      )}
      <Counter
        label="Uses (0 for any)"
        value={uses?.count ?? 0}
        max={99}
        onChange={(by) =>
          change((one) => {
            const count = (one.uses?.count ?? 0) + by;
            return { uses: count > 0 ? { count, per: one.uses?.per ?? 'long rest' } : undefined };
          })
        }
      />
      {uses && (
        <Select
          label="Back each"
          value={uses.per}
          options={PERIODS}
          onChange={(per) => change(() => ({ uses: { ...uses, per } }))}
        />
      )}
    </>
  );
};

const NEW_ATTACK: Attack = { name: 'Weapon', toHit: 0, damage: [{ dice: '1d6', type: 'slashing' }] };

export const AttackFields = (props: CardProps) => (
  <Listed {...props} list="attacks" noun="a weapon" fresh={NEW_ATTACK} fields={attackFields} />
);

export const FeatureFields = (props: CardProps) => (
  <Listed<HeroFeature> {...props} list="features" noun="a feature" fresh={{ name: 'Feature' }} fields={featureFields} />
);
