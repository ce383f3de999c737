// An entry as it is read: a line that says what it is, its figures, and its parts.
import { signed } from '../dice/notation.ts';
import { capitalised } from '../table/phrases.ts';
import { xpOf } from './challenge.ts';
import { damageWords, effectWords, joined, limitsOf, sentence, tablesWords } from './effect-words.ts';
import type { Compendium, Entry, EntryOf, Monster, Spell } from './entry.ts';
import { withMentionsRead } from './mentions.ts';
import type { Defence, Feature, Spellcasting } from './schema.ts';
import { ABILITIES, modifierOf } from './terms.ts';
import { withOr } from '../table/lists.ts';

export interface Passage {
  name?: string;
  /** It may name other entries in braces, and hold several lines. */
  text: string;
}

export interface Block {
  what: string;
  /** Each figure that it has, by name. */
  figures: Record<string, string>;
  sections: { heading?: string; passages: Passage[] }[];
}

const figure = (number: number) => number.toLocaleString('en-GB');
const bracketed = (words: string, more?: string) => (more ? `${words} (${more})` : words);
const ordinal = (level: number) => `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}`;

export const passageOf = (feature: Feature, unit = 'action'): Required<Passage> => ({
  name: bracketed(feature.name, limitsOf(feature, unit)),
  text: effectWords(feature),
});

export const passivePerceptionOf = ({ passive_perception: given, skills, abilities }: Monster): number =>
  given ?? 10 + (skills.perception ?? modifierOf(abilities[4]!));

export const stealthOf = ({ skills, abilities }: Monster): number => skills.stealth ?? modifierOf(abilities[1]!);

const bonusWords = (bonuses: Partial<Record<string, number>>) =>
  joined(Object.entries(bonuses).map(([name, bonus]) => `${capitalised(name)} ${signed(bonus!)}`));

function defenceWords(defences: Defence[]): string {
  const sources = [...new Set(defences.map(({ from }) => from))];
  const types = (source?: string) => joined(defences.map(({ from, type }) => from === source && type));
  return sources.map((source) => joined([source, types(source)], ' ')).join('; ');
}

export function spellcastingOf(casting: Spellcasting, compendium: Compendium): Required<Passage> {
  const {
    innate,
    ability,
    level,
    dc,
    to_hit: toHit,
    slots = [],
    spells = [],
    at_will: atWill = [],
    daily = {},
  } = casting;
  const list = (label: string, names: string[]) =>
    names.length > 0 && `- ${label}: ${joined(names.map((name) => `{spell ${name}}`))}`;
  const ofLevel = (wanted: number) => spells.filter((name) => compendium.find('spell', name)?.level === wanted);
  const opening = [
    level && `level ${level}`,
    capitalised(ability),
    dc && `DC ${dc}`,
    toHit !== undefined && `${signed(toHit)} to hit`,
  ];
  const lines = [
    joined([sentence(joined(opening)), casting.text], ' '),
    list('At will', atWill),
    ...Object.entries(daily)
      .toReversed()
      .map(([times, names]) => list(`${times}/day each`, names)),
    list('Cantrips', ofLevel(0)),
    ...Array.from({ length: 9 }, (_, at) => {
      const count = slots[at] ?? 0;
      const label = `${ordinal(at + 1)} (${count} slot${count === 1 ? '' : 's'})`;
      return list(label, ofLevel(at + 1)) || (count > 0 && `- ${label}`);
    }),
  ];
  return { name: innate ? 'Innate Spellcasting' : 'Spellcasting', text: joined(lines, '\n') };
}

function monsterBlock(monster: Monster, compendium: Compendium): Block {
  const { size, type, tags, alignment, cr, xp = xpOf(cr), abilities, legendary_actions: legendary } = monster;
  const scores = ABILITIES.map(
    (name, at) => `${capitalised(name)} ${abilities[at]} (${signed(modifierOf(abilities[at]!))})`,
  );
  const passages = (features: Feature[]) => features.map((feature) => passageOf(feature));
  return {
    what: joined([bracketed(`${capitalised(size)} ${type}`, joined(tags)), alignment]),
    figures: {
      CR: `${cr} (${figure(xp)} XP)`,
      AC: bracketed(String(monster.ac), monster.armour),
      HP: bracketed(String(monster.hp), monster.hit_dice),
      Speed: monster.speed,
      Abilities: joined(scores),
      Saves: bonusWords(monster.saves),
      Skills: bonusWords(monster.skills),
      Vulnerable: defenceWords(monster.vulnerable),
      Resists: defenceWords(monster.resistant),
      Immune: joined([defenceWords(monster.immune), joined(monster.immune_conditions)], '; '),
      Senses: joined([monster.senses, `passive Perception ${passivePerceptionOf(monster)}`]),
      Languages: monster.languages ?? '',
    },
    sections: [
      {
        passages: [...passages(monster.traits), ...monster.spellcasting.map((one) => spellcastingOf(one, compendium))],
      },
      { heading: 'Actions', passages: passages(monster.actions) },
      { heading: 'Reactions', passages: passages(monster.reactions) },
      {
        heading: `Legendary actions (${legendary} a round, one after another creature's turn)`,
        passages: passages(monster.legendary),
      },
    ],
  };
}

function spellBlock(spell: Spell): Block {
  const { level, school, grows, higher } = spell;
  const growth =
    grows && `${grows} more ${level === 0 ? 'at each of levels 5, 11 and 17' : 'for each slot level above its own'}`;
  const effect = effectWords(
    { ...spell, range: undefined, spell_attack: true },
    spell.adds_modifier ? ' + your modifier' : '',
  );
  const stronger = joined([sentence(growth), higher], ' ');
  return {
    what: joined([
      level === 0 ? `${capitalised(school)} cantrip` : `${ordinal(level)}-level ${school}`,
      spell.ritual && 'ritual',
    ]),
    figures: {
      Time: spell.time,
      Range: spell.range,
      Components: bracketed(spell.components, spell.material),
      Duration: spell.concentration ? `concentration, up to ${spell.duration}` : spell.duration,
      Classes: joined(spell.classes),
    },
    sections: [{ passages: [{ text: effect }, { name: level === 0 ? 'With level' : 'Higher slots', text: stronger }] }],
  };
}

function itemBlock(item: EntryOf<'item'>): Block {
  const { attunement = 'no', charges, regains } = item;
  return {
    what: `${capitalised(item.type)}, ${withOr(item.rarity)}`,
    figures: {
      Attunement: attunement === 'no' ? '' : attunement === 'yes' ? 'needed' : attunement,
      Charges: joined([charges, regains && `regains ${regains} at dawn`], '; '),
    },
    sections: [
      {
        passages: [
          { text: item.text },
          ...item.actions.map((one) => passageOf(one, 'charge')),
          { text: tablesWords(item) },
        ],
      },
    ],
  };
}

/** In the largest coin that leaves no fraction. */
export function priceWords(copper: number): string {
  const [coin, worth] = (
    [
      ['gp', 100],
      ['sp', 10],
    ] as const
  ).find(([, each]) => copper % each === 0) ?? ['cp', 1];
  return `${figure(copper / worth)} ${coin}`;
}

const DEXTERITY: Record<string, string> = { light: ' + Dex', medium: ' + Dex (at most 2)' };

function gearBlock(gear: EntryOf<'gear'>): Block {
  const { type, group = '', weight, versatile, range, ac, strength } = gear;
  const isArms = type === 'weapon' || (type === 'armour' && group !== 'shield');
  return {
    what: capitalised(isArms ? joined([group, type], ' ') : group || type),
    figures: {
      Cost: priceWords(gear.cost),
      Weight: weight ? `${figure(weight)} lb.` : '',
      Damage: joined([damageWords(gear.damage), versatile && `or ${versatile} in two hands`]),
      Range: range ? `${range} ft.` : '',
      Properties: joined(gear.properties),
      AC: ac ? (group === 'shield' ? signed(ac) : `${ac}${DEXTERITY[group] ?? ''}`) : '',
      Strength: strength ? `${strength}, or 10 ft. less speed` : '',
      Stealth: gear.noisy ? 'disadvantage' : '',
    },
    sections: [{ passages: [{ text: gear.text ?? '' }, ...gear.actions.map((one) => passageOf(one))] }],
  };
}

function wholeBlock(entry: Entry, compendium: Compendium): Block {
  if (entry.kind === 'monster') return monsterBlock(entry, compendium);
  if (entry.kind === 'spell') return spellBlock(entry);
  if (entry.kind === 'item') return itemBlock(entry);
  if (entry.kind === 'gear') return gearBlock(entry);
  return {
    what: 'Condition',
    figures: {},
    sections: [{ passages: [{ text: entry.text }, { text: tablesWords(entry) }] }],
  };
}

/** Less whatever the entry lacks. */
export function blockOf(entry: Entry, compendium: Compendium): Block {
  const { what, figures, sections } = wholeBlock(entry, compendium);
  return {
    what,
    figures: Object.fromEntries(Object.entries(figures).filter(([, words]) => words)),
    sections: sections
      .map((section) => ({ ...section, passages: section.passages.filter(({ text }) => text) }))
      .filter(({ passages }) => passages.length > 0),
  };
}

/** The entry as plain text, less its name. */
export function entryText(entry: Entry, compendium: Compendium): string {
  const { what, figures, sections } = blockOf(entry, compendium);
  const parts = [
    [what, ...Object.entries(figures).map(([name, words]) => `${name}: ${words}`)],
    ...sections.map(({ heading, passages }) => [
      heading,
      ...passages.map(({ name, text }) => joined([name, text], '. ')),
    ]),
  ];
  return withMentionsRead(parts.map((lines) => joined(lines, '\n')).join('\n\n'));
}
