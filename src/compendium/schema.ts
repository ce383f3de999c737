// What a file in compendium/ may hold. docs/compendium.md explains each field.
import { z } from 'zod';
import { CRS } from './challenge.ts';
import * as is from './fields.ts';
import * as terms from './terms.ts';

const { listOf, oneOf, whole, words } = is;
const ability = oneOf(terms.ABILITIES);
const condition = oneOf(terms.CONDITIONS);
const damages = listOf(is.damage);
const feet = whole(0, 10_000);

/** Rolled if it names dice, and otherwise only read. */
const table = z.strictObject({ title: words, dice: is.dice.optional(), rows: z.record(z.string(), words) });

const save = z.strictObject({
  ability,
  /** Absent where it is the caster's own. */
  dc: whole(1, 40).optional(),
  damage: damages.optional(),
  half: is.flag.optional(),
  conditions: listOf(condition).optional(),
  /** The rest of what failing does. */
  fail: words.optional(),
});

/** What a fight needs to know of an effect. None of it is printed, since the effect's words say it already. */
const running = {
  affects: is.affects.optional(),
  /** Its target must have one of these conditions. */
  needs: listOf(condition).optional(),
  /** The only types of creature that it works on, or those that it does not. */
  types: listOf(oneOf(terms.MONSTER_TYPES)).optional(),
  spares: listOf(oneOf(terms.MONSTER_TYPES)).optional(),
  /** The target saves again as each of its turns ends. */
  repeats: is.flag.optional(),
  /** Whoever has saved is immune for the rest of the fight. */
  once: is.flag.optional(),
  lasts: oneOf(terms.DURATIONS).optional(),
  /** The attacks whose hits it adds to, by name, or "weapon" for any. */
  adds_to: listOf(words).optional(),
  /** What it adds, if that is of the hit's own type. */
  extra: is.dice.optional(),
  ac_bonus: whole(1, 10).optional(),
  /** Dice that its targets add to their attacks and saves. */
  roll_bonus: is.dice.optional(),
};

/** What a fight needs to know of a trait. */
const passive = {
  /** The moments at which its words are shown. */
  when: listOf(oneOf(terms.CUES)).optional(),
  /** It gives advantage on saves against these. */
  wards: listOf(condition).optional(),
};

/** What an attack, a trait, a spell or a weapon does. */
const effect = {
  targets: words.optional(),
  attack: oneOf(['melee', 'ranged', 'melee or ranged']).optional(),
  damage: damages.optional(),
  /** Other damage in place of the first, and when. `bloodied` means at half its HP or less. */
  or: listOf(z.strictObject({ damage: damages, when: words, bloodied: is.flag.optional() })).optional(),
  /** Those that come with no save, and the DC to break a grapple. */
  conditions: listOf(condition).optional(),
  escape: whole(1, 40).optional(),
  save: save.optional(),
  heals: is.dice.optional(),
  text: words.optional(),
  tables: listOf(table).optional(),
  ...running,
};

const feature = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  z.strictObject({
    name: words,
    /** A limit on when it can be used, such as "wolf form". */
    only: words.optional(),
    recharge: is.recharge.optional(),
    uses: is.uses.optional(),
    /** The name of another action, whose recharge or uses it spends. */
    shares: words.optional(),
    /** Which of those shared uses it must be. */
    nth: whole(1, 99).optional(),
    /** In legendary actions, or an item's charges. */
    cost: whole(1, 50).optional(),
    /** Each way to take it, as the names of the monster's actions. */
    makes: z
      .array(z.array(words).min(1, 'Name at least one action.'))
      .min(1, 'Give a way to take it, like [[Bite, Claw]].')
      .optional(),
    /** For a legendary action that casts one of the monster's spells. */
    casts: oneOf(['cantrip', 'spell']).optional(),
    /** The damage that stops a trait from healing as the next turn starts. */
    stopped_by: listOf(oneOf(terms.DAMAGE_TYPES)).optional(),
    ...passive,
    spell_attack: is.flag.optional(),
    to_hit: is.bonus.optional(),
    reach: feet.optional(),
    range: words.optional(),
    ...effect,
  }),
);

const features = listOf(feature).default([]);

const spellcasting = z.strictObject({
  innate: is.flag.optional(),
  ability,
  level: whole(1, 20).optional(),
  dc: whole(1, 40).optional(),
  to_hit: is.bonus.optional(),
  /** How many of each level, from the first. */
  slots: listOf(whole(0, 9)).optional(),
  /** Cantrips, and those that take a slot. */
  spells: listOf(words).optional(),
  at_will: listOf(words).optional(),
  /** By how many times a day each can be cast. */
  daily: z.record(z.string().regex(/^[1-9]$/, 'Give the times a day as a number, like 3.'), listOf(words)).optional(),
  text: words.optional(),
});

const named = { name: words, aliases: listOf(words).default([]) };

const monster = z.strictObject({
  ...named,
  plural: words.optional(),
  size: oneOf(terms.SIZES),
  type: oneOf(terms.MONSTER_TYPES),
  tags: listOf(words).default([]),
  alignment: words.optional(),
  cr: oneOf(CRS),
  /** Only where it is not that of the CR. */
  xp: whole(0, 1_000_000).optional(),
  environments: listOf(oneOf(terms.ENVIRONMENTS)).default([]),
  ac: whole(0, 40),
  armour: words.optional(),
  hp: whole(1, 9999),
  hit_dice: is.dice.optional(),
  speed: words,
  abilities: z.array(whole(1, 30)).length(6, 'Give six scores: Str, Dex, Con, Int, Wis and Cha.'),
  saves: z.record(ability, is.bonus).default({}),
  skills: z.record(oneOf(terms.SKILLS), is.bonus).default({}),
  vulnerable: listOf(is.defence).default([]),
  resistant: listOf(is.defence).default([]),
  immune: listOf(is.defence).default([]),
  immune_conditions: listOf(condition).default([]),
  senses: words.optional(),
  passive_perception: whole(0, 50).optional(),
  languages: words.optional(),
  traits: features,
  spellcasting: listOf(spellcasting).default([]),
  actions: features,
  reactions: features,
  legendary: features,
  legendary_actions: whole(1, 9).default('3'),
});

const spell = z.strictObject({
  ...named,
  level: whole(0, 9),
  school: oneOf(terms.SCHOOLS),
  classes: listOf(oneOf(terms.CLASSES)).default([]),
  ritual: is.flag.default('no'),
  time: words,
  range: words,
  components: words,
  /** Only one that has a price or is used up. */
  material: words.optional(),
  duration: words,
  concentration: is.flag.default('no'),
  ...effect,
  /** The caster's ability modifier is added to its damage or healing. */
  adds_modifier: is.flag.optional(),
  /** Dice added to its first damage or its healing: for each slot level above its own, or at levels 5, 11 and 17. */
  grows: is.dice.optional(),
  /** How many darts or rays it has. Each slot level, or step of a cantrip, adds one. */
  rays: whole(1, 9).optional(),
  /** While it lasts, it can be used on later turns with no slot. */
  again: is.flag.optional(),
  higher: words.optional(),
});

const item = z.strictObject({
  ...named,
  type: words,
  rarity: listOf(oneOf(terms.RARITIES)),
  /** "yes", or who may attune to it. */
  attunement: words.optional(),
  charges: is.dice.optional(),
  /** The charges that come back at dawn, or "all". */
  regains: z.union([z.literal('all'), is.dice]).optional(),
  text: words,
  actions: features,
  tables: effect.tables,
});

const gear = z.strictObject({
  ...named,
  type: oneOf(terms.GEAR_TYPES),
  /** Such as "martial melee" or "light". */
  group: words.optional(),
  cost: is.price,
  weight: is.pounds.optional(),
  damage: damages.optional(),
  versatile: is.dice.optional(),
  range: words.optional(),
  properties: listOf(oneOf(terms.WEAPON_PROPERTIES)).default([]),
  /** Armour's base, or with `group: shield` what is added. */
  ac: whole(1, 30).optional(),
  strength: whole(1, 30).optional(),
  noisy: is.flag.optional(),
  text: words.optional(),
  actions: features,
});

const worded = z.strictObject({ ...named, text: words, tables: effect.tables });

/** A trait is no entry of its own. It lends its fields to each feature of its name that lacks them. */
export const SCHEMAS = {
  monster,
  spell,
  item,
  condition: worded,
  gear,
  trait: z.strictObject({ name: words, text: words.optional(), ...passive }),
};

export type Written = { [Kind in keyof typeof SCHEMAS]: z.output<(typeof SCHEMAS)[Kind]> };
export type Feature = z.output<typeof feature>;
export type Effect = Pick<Feature, keyof typeof effect>;
export type Spellcasting = z.output<typeof spellcasting>;
export type Defence = z.output<typeof is.defence>;
