import { ABILITIES } from '../../compendium/terms.ts';
import { ABILITY_NAMES, type Card } from '../../creatures/card.ts';
import { compendium } from '../compendium/load.ts';
import { IconButton } from '../controls/IconButton.tsx';
import { Counter, Select, Switch } from '../play/controls.tsx';
import { draft } from '../store/drafts.ts';
import { corrector, type CardProps } from './card-props.ts';

const TOP_SLOT = 9;

/** A spell that the compendium lacks starts at level 1. */
function withSpell({ spells }: Card, typed: string): Card['spells'] {
  const { name, level } = compendium.value.find('spell', typed) ?? { name: typed, level: 1 };
  return [...spells.filter((one) => one.name !== name), { name, level }];
}

function AddSpell(props: CardProps) {
  const [typed, list] = [draft(`spell ${props.at}`), `spells-${props.at}`];
  async function add(event: Event) {
    event.preventDefault();
    const name = typed.text?.trim();
    if (name && (await corrector(props)('spells', (card) => ({ spells: withSpell(card, name) })))) typed.set();
  }
  return (
    <form class="amount" onSubmit={add}>
      <input
        list={list}
        aria-label="A spell to add"
        placeholder="A spell’s name"
        maxLength={80}
        value={typed.text ?? ''}
        onInput={({ currentTarget }) => typed.set(currentTarget.value)}
      />
      <datalist id={list}>
        {compendium.value.all('spell').map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
      <button aria-label="Add the spell">Add</button>
    </form>
  );
}

export function SpellFields(props: CardProps) {
  const { casting, slots, spells, slotsReturn } = props.card;
  const correct = corrector(props);
  const figure = (label: string, field: 'dc' | 'toHit', min: number) => (
    <Counter
      label={label}
      value={casting[field]}
      min={min}
      max={40}
      onChange={(by) => correct(label, (card) => ({ casting: { ...card.casting, [field]: card.casting[field] + by } }))}
    />
  );
  const changeSlots = (level: number) => (by: number) =>
    correct('slots', (card) => ({
      slots: Array.from({ length: Math.max(card.slots.length, level) }, (_, at) =>
        Math.max(0, (card.slots[at] ?? 0) + (at + 1 === level ? by : 0)),
      ),
    }));
  const changeLevel = (name: string) => (by: number) =>
    correct('spells', (card) => ({
      spells: card.spells.map((one) => (one.name === name ? { name, level: Math.max(0, one.level + by) } : one)),
    }));
  return (
    <>
      <div class="fields halves">
        {figure('Save DC', 'dc', 1)}
        {figure('Spell attack', 'toHit', -20)}
        <Select
          label="Ability"
          value={casting.ability}
          options={ABILITIES}
          name={(one) => ABILITY_NAMES[one]}
          onChange={(ability) => correct('casting', (card) => ({ casting: { ...card.casting, ability } }))}
        />
        <Switch
          label="Slots return on a short rest"
          on={slotsReturn === 'short rest'}
          onChange={(on) => correct('slots', () => ({ slotsReturn: on ? 'short rest' : 'long rest' }))}
        />
        {Array.from({ length: TOP_SLOT }, (_, at) => (
          <Counter label={`Level ${at + 1} slots`} value={slots[at] ?? 0} max={9} onChange={changeSlots(at + 1)} />
        ))}
      </div>
      <ul class="list">
        {spells.map(({ name, level }) => (
          <li key={name}>
            <span>{name}</span>
            {!compendium.value.find('spell', name) && (
              <Counter label="Level" value={level} max={TOP_SLOT} onChange={changeLevel(name)} />
            )}
            <IconButton
              icon="close"
              label={`Remove ${name}`}
              onClick={() => correct('spells', (card) => ({ spells: card.spells.filter((one) => one.name !== name) }))}
            />
          </li>
        ))}
      </ul>
      <AddSpell {...props} />
    </>
  );
}
