// Every figure on a card, to correct.
import { ABILITIES, DAMAGE_TYPES, SKILLS } from '../../compendium/terms.ts';
import { ABILITY_NAMES, initiativeBonus, saveBonus, skillBonus, type Card } from '../../creatures/card.ts';
import { healed, mostHp, withDeathSaves } from '../../creatures/vitals.ts';
import { capitalised } from '../../table/phrases.ts';
import { Fold } from '../controls/Fold.tsx';
import { Counter, Select, Switch, TextField } from '../play/controls.tsx';
import { store } from '../store/store.ts';
import { corrector, type CardProps } from './card-props.ts';
import { AttackFields, FeatureFields } from './ListFields.tsx';
import { correctLevel, removeHero, renameHero } from './roster.ts';
import { SpellFields } from './SpellFields.tsx';

const HIT_DIE_SIDES = [4, 6, 8, 10, 12];

/** A hero who is unhurt stays so. */
function withMaximum(card: Card, by: number): Card {
  const raised = { ...card, hp: Math.max(1, card.hp + by) };
  return { ...raised, left: card.left === mostHp(card) ? mostHp(raised) : Math.min(card.left, mostHp(raised)) };
}

function withLeft(card: Card, by: number): Card {
  if (by > 0) return healed({ ...card, fate: undefined }, by);
  return card.left + by > 0 ? { ...card, left: card.left + by } : withDeathSaves({ ...card, left: 0 }, 0, 0);
}

function Figures(props: CardProps) {
  const { at, name, card } = props;
  const correct = corrector(props);
  const figure = (label: string, field: 'ac' | 'speed' | 'temp' | 'critical', min: number, max: number) => (
    <Counter
      label={label}
      value={card[field] ?? 0}
      min={min}
      max={max}
      onChange={(by) => correct(label, (now) => ({ [field]: Math.max(min, (now[field] ?? 0) + by) }))}
    />
  );
  return (
    <div class="fields halves">
      <TextField
        label="Name"
        name={`Name ${at}`}
        value={store.view.campaign.state.party[at] ?? ''}
        placeholder={name}
        onChange={(words) => renameHero(at, words)}
      />
      <TextField
        label="People and class"
        name={`About ${at}`}
        value={card.about}
        onChange={(about) => correct('class', () => ({ about }))}
      />
      <Counter label="Level" value={card.level} min={1} max={20} onChange={(by) => correctLevel(at, name, by)} />
      {figure('AC', 'ac', 0, 40)}
      <Counter
        label="HP maximum"
        value={card.hp}
        min={1}
        onChange={(by) => correct('HP maximum', (now) => withMaximum(now, by))}
      />
      <Counter
        label="HP now"
        value={card.left}
        max={mostHp(card)}
        onChange={(by) => correct('HP', (now) => withLeft(now, by))}
      />
      {figure('Temporary HP', 'temp', 0, 999)}
      {figure('Speed', 'speed', 0, 999)}
      <Counter
        label="Initiative"
        value={initiativeBonus(card)}
        min={-20}
        max={40}
        onChange={(by) => correct('initiative', (now) => ({ initiative: now.initiative + by }))}
      />
      {figure('Critical hit from', 'critical', 15, 20)}
      <Select
        label="Hit Die"
        value={card.hitDie}
        options={HIT_DIE_SIDES}
        name={(sides) => `d${sides}`}
        onChange={(hitDie) => correct('Hit Die', () => ({ hitDie }))}
      />
      <Switch label="Healing surges" on={card.surges} onChange={(surges) => correct('surges', () => ({ surges }))} />
    </div>
  );
}

export function Editor({ onGone, ...props }: CardProps & { onGone(): void }) {
  const { at, name, card } = props;
  const correct = corrector(props);
  const bonus = (
    label: string,
    value: number,
    field: 'abilities' | 'saves' | 'skills',
    key: string,
    min = -20,
    max = 40,
  ) => {
    const raised = (all: Partial<Record<string, number>>, by: number) => ({
      [field]: { ...all, [key]: (all[key] ?? 0) + by },
    });
    return (
      <Counter
        label={label}
        value={value}
        min={min}
        max={max}
        onChange={(by) => correct(label, (now) => raised(now[field], by))}
      />
    );
  };
  return (
    <>
      <Figures {...props} />
      <Fold title="Abilities and saves">
        <p class="note">Saves, skills and initiative follow a change of score, so set the scores first.</p>
        <div class="fields halves">
          {ABILITIES.map((one) => [
            bonus(ABILITY_NAMES[one], card.abilities[one], 'abilities', one, 1, 30),
            bonus(`${ABILITY_NAMES[one]} save`, saveBonus(card, one), 'saves', one),
          ])}
        </div>
      </Fold>
      <Fold title="Skill bonuses">
        <div class="fields halves">
          {SKILLS.map((one) => bonus(capitalised(one), skillBonus(card, one), 'skills', one))}
        </div>
      </Fold>
      <Fold title="Weapons" gist={card.attacks.length}>
        <AttackFields {...props} />
      </Fold>
      <Fold title="Spells and slots" gist={card.spells.length}>
        <SpellFields {...props} />
      </Fold>
      <Fold title="Features and uses" gist={card.features.length}>
        <FeatureFields {...props} />
      </Fold>
      <Fold title="Resistances" gist={card.resistant.join(', ')}>
        <div class="fields halves">
          {DAMAGE_TYPES.map((type) => (
            <Switch
              label={capitalised(type)}
              on={card.resistant.includes(type)}
              onChange={(on) =>
                correct('resistances', ({ resistant }) => ({
                  resistant: [...resistant.filter((one) => one !== type), ...(on ? [type] : [])],
                }))
              }
            />
          ))}
        </div>
      </Fold>
      <p class="actions">
        <button type="button" data-once onClick={() => (onGone(), removeHero(at, name))}>
          Remove {name} from the party
        </button>
      </p>
    </>
  );
}
