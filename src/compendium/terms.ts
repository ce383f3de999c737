// The closed lists that entries draw on.

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'very rare', 'legendary', 'artifact'] as const;

// prettier-ignore
export const MONSTER_TYPES = [
  'aberration', 'beast', 'celestial', 'construct', 'dragon', 'elemental', 'fey', 'fiend', 'giant', 'humanoid',
  'monstrosity', 'ooze', 'plant', 'undead',
] as const;

// prettier-ignore
export const ENVIRONMENTS = [
  'aquatic', 'coastal', 'desert', 'dungeon', 'forest', 'grassland', 'hill', 'mountain', 'swamp', 'urban',
] as const;

// prettier-ignore
export const DAMAGE_TYPES = [
  'acid', 'bludgeoning', 'cold', 'fire', 'force', 'lightning', 'necrotic', 'piercing', 'poison', 'psychic', 'radiant',
  'slashing', 'thunder',
] as const;

/** What narrows a resistance, an immunity or a vulnerability to some damage of its type. */
// prettier-ignore
export const DAMAGE_SOURCES = [
  'nonmagical', 'nonmagical unsilvered', 'nonmagical non-adamantine', "good creatures' magical",
] as const;

// prettier-ignore
export const CONDITIONS = [
  'blinded', 'charmed', 'deafened', 'exhaustion', 'frightened', 'grappled', 'incapacitated', 'invisible', 'paralyzed',
  'petrified', 'poisoned', 'prone', 'restrained', 'stunned', 'unconscious',
] as const;

// prettier-ignore
export const SKILLS = [
  'acrobatics', 'animal handling', 'arcana', 'athletics', 'deception', 'history', 'insight', 'intimidation',
  'investigation', 'medicine', 'nature', 'perception', 'performance', 'persuasion', 'religion', 'sleight of hand',
  'stealth', 'survival',
] as const;

// prettier-ignore
export const SCHOOLS = [
  'abjuration', 'conjuration', 'divination', 'enchantment', 'evocation', 'illusion', 'necromancy', 'transmutation',
] as const;

export const CLASSES = ['bard', 'cleric', 'druid', 'paladin', 'ranger', 'sorcerer', 'warlock', 'wizard'] as const;

// prettier-ignore
export const GEAR_TYPES = [
  'weapon', 'armour', 'ammunition', 'gear', 'focus', 'pack', 'tool', 'mount', 'tack', 'vehicle', 'trade good', 'service',
] as const;

// prettier-ignore
export const WEAPON_PROPERTIES = [
  'ammunition', 'finesse', 'heavy', 'light', 'loading', 'reach', 'special', 'thrown', 'two-handed', 'versatile',
] as const;

export const PERIODS = ['turn', 'day', 'short rest', 'long rest'] as const;

/** When a condition wears off. "Own" is the turn of whoever caused it. */
// prettier-ignore
export const DURATIONS = [
  'own turn starts', 'own turn ends', "target's turn starts", "target's turn ends", '1 minute',
] as const;

/** The moments of a fight at which a trait's words are shown. */
export const CUES = ['acts', 'attacks', 'fumbles', 'attacked', 'hurt', 'saves', 'falls', 'enemy acts'] as const;

export type Ability = (typeof ABILITIES)[number];
export type Condition = (typeof CONDITIONS)[number];
export type Cue = (typeof CUES)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Environment = (typeof ENVIRONMENTS)[number];
export type MonsterType = (typeof MONSTER_TYPES)[number];
export type Period = (typeof PERIODS)[number];
export type Skill = (typeof SKILLS)[number];

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);
