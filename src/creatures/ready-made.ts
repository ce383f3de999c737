// Six heroes of our own, built by the SRD's rules from the standard array: each at level 1, and what levels 2 to 5 add.
import { plainDamage } from '../compendium/plain-dice.ts';
import type { Ability } from '../compendium/terms.ts';
import { blankCard, type Attack, type Card, type HeroFeature, type Thing } from './card.ts';

/** An attack or a feature takes the place of any with its name. `toughness` is HP beyond the Hit Die and Con. */
export type Gains = Partial<Omit<Card, 'abilities'>> & {
  abilities?: Partial<Record<Ability, number>>;
  toughness?: number;
};

export interface ReadyMade {
  name: string;
  /** Why they are on the road. */
  story: string;
  card: Card;
  gains: Partial<Record<number, Gains>>;
}

export const READY_LEVELS = [1, 3, 5];

const melee = (name: string, toHit: number, damage: string): Attack => ({
  name,
  toHit,
  damage: [plainDamage(damage)!],
});
const ranged = (name: string, toHit: number, damage: string): Attack => ({
  ...melee(name, toHit, damage),
  isRanged: true,
});
const scores = (str: number, dex: number, con: number, int: number, wis: number, cha: number) => ({
  str,
  dex,
  con,
  int,
  wis,
  cha,
});
const spells = (level: number, ...names: string[]) => names.map((name) => ({ name, level }));
const pack = (...names: string[]): Thing[] => [
  ...['Potion of healing', ...names].map((name) => ({ name, count: 1 })),
  { name: 'Rations', count: 5 },
];

const SHORT_REST = { count: 1, per: 'short rest' } as const;
const EACH_TURN = { count: 1, per: 'turn' } as const;

const DARKVISION: HeroFeature = { name: 'Darkvision', text: '60 ft.' };
const EXTRA_ATTACK: HeroFeature = { name: 'Extra Attack', when: ['acts'], text: 'Attack twice with one action.' };
const FEY_ANCESTRY: HeroFeature = {
  name: 'Fey Ancestry',
  wards: ['charmed'],
  text: 'Advantage against being charmed. Magic cannot put you to sleep.',
};

const secondWind = (level: number): HeroFeature => ({
  name: 'Second Wind',
  uses: SHORT_REST,
  heals: `1d10 + ${level}`,
  affects: 'self',
  text: 'A bonus action.',
});

const sneakAttack = (extra: string): HeroFeature => ({
  name: 'Sneak Attack',
  uses: EACH_TURN,
  adds_to: ['weapon'],
  extra,
  suits: 'an opening',
  text: 'Needs advantage, or an ally within 5 ft. of the target and no disadvantage.',
});

const layOnHands = (level: number): HeroFeature => ({
  name: 'Lay on Hands',
  uses: { count: level, per: 'long rest' },
  heals: '5',
  text: 'One action can spend several. A use can end a disease or a poison instead.',
});

const arcaneRecovery = (levels: string): HeroFeature => ({
  name: 'Arcane Recovery',
  uses: { count: 1, per: 'day' },
  text: `After a short rest, take back ${levels}.`,
});

const turnUndead = (more = ''): HeroFeature => ({
  name: 'Turn Undead',
  uses: SHORT_REST,
  targets: 'undead within 30 ft. that see or hear you',
  affects: 'all',
  types: ['undead'],
  lasts: '1 minute',
  save: { ability: 'wis', fail: 'turned' },
  text: `The turned can only run or Dodge, for 1 minute or until hurt.${more}`,
});

const fireBreath = (dc: number): HeroFeature => ({
  name: 'Fire Breath',
  uses: SHORT_REST,
  targets: 'all in a 15 ft. cone',
  affects: 'all',
  save: { ability: 'dex', dc, damage: [{ dice: '2d6', type: 'fire' }], half: true },
});

const hero = (
  name: string,
  story: string,
  card: Partial<Card> & { hp: number },
  gains: ReadyMade['gains'],
): ReadyMade => ({
  name,
  story,
  card: { ...blankCard(1), ...card, left: card.hp, origin: name },
  gains,
});

export const READY_MADE: readonly ReadyMade[] = [
  hero(
    'Ilse',
    'She held a toll bridge for nine years, until the river moved.',
    {
      about: 'human fighter',
      hp: 12,
      ac: 18,
      hitDie: 10,
      abilities: scores(16, 14, 15, 9, 13, 11),
      saves: { str: 2, con: 2 },
      skills: { athletics: 2, intimidation: 2, perception: 2, survival: 2 },
      // The Dueling style adds 2 to the longsword's damage.
      attacks: [melee('Longsword', 5, '1d8 + 5 slashing'), ranged('Javelin', 5, '1d6 + 3 piercing')],
      features: [secondWind(1)],
      purse: { gp: 10 },
      pack: pack('Chain mail', 'Shield', 'Rope, 50 ft.', 'Lantern', 'Key to a gate in a dry field'),
    },
    {
      2: {
        features: [secondWind(2), { name: 'Action Surge', uses: SHORT_REST, text: 'Take one more action this turn.' }],
      },
      3: { critical: 19, features: [secondWind(3)] },
      4: {
        abilities: { str: 18 },
        attacks: [melee('Longsword', 6, '1d8 + 6 slashing'), ranged('Javelin', 6, '1d6 + 4 piercing')],
        features: [secondWind(4)],
      },
      5: { features: [secondWind(5), EXTRA_ATTACK] },
    },
  ),
  hero(
    'Tobrin',
    'His temple lent out its bell sixty years ago. He has been sent to ask for it back.',
    {
      about: 'dwarf cleric',
      hp: 12,
      ac: 18,
      speed: 25,
      abilities: scores(13, 8, 16, 10, 16, 12),
      saves: { wis: 2, cha: 2 },
      skills: { history: 2, insight: 2, medicine: 2, religion: 2 },
      resistant: ['poison'],
      attacks: [melee('Warhammer', 3, '1d8 + 1 bludgeoning')],
      casting: { ability: 'wis', dc: 13, toHit: 5 },
      spells: [
        ...spells(0, 'Sacred Flame', 'Guidance', 'Light'),
        ...spells(1, 'Bless', 'Cure Wounds', 'Guiding Bolt', 'Healing Word', 'Shield of Faith', 'Detect Magic'),
      ],
      slots: [2],
      features: [
        { name: 'Disciple of Life', boostsHealing: true, text: 'Your healing spells add 2 + their level.' },
        { name: 'Dwarven Resilience', wards: ['poisoned'], text: 'Advantage against poison.' },
        DARKVISION,
      ],
      purse: { gp: 15 },
      pack: pack('Chain mail', 'Shield', 'Holy symbol', 'Tinderbox', 'Receipt for one bell'),
    },
    {
      2: { toughness: 1, slots: [3], spells: spells(1, 'Command'), features: [turnUndead()] },
      3: { toughness: 1, slots: [4, 2], spells: spells(2, 'Spiritual Weapon', 'Lesser Restoration', 'Hold Person') },
      4: {
        toughness: 1,
        abilities: { wis: 18 },
        casting: { ability: 'wis', dc: 14, toHit: 6 },
        slots: [4, 3],
        spells: [...spells(0, 'Spare the Dying'), ...spells(2, 'Prayer of Healing', 'Augury')],
      },
      5: {
        toughness: 1,
        slots: [4, 3, 2],
        spells: spells(3, 'Spirit Guardians', 'Revivify', 'Beacon of Hope'),
        features: [turnUndead(' One of CR 1/2 or less is destroyed.')],
      },
    },
  ),
  hero(
    'Pell',
    'A locksmith’s apprentice who copied every key that crossed the bench. One of them is warm.',
    {
      about: 'halfling rogue',
      hp: 10,
      ac: 14,
      speed: 25,
      abilities: scores(8, 17, 14, 12, 13, 11),
      saves: { dex: 2, int: 2 },
      skills: { acrobatics: 2, deception: 2, investigation: 2, perception: 4, 'sleight of hand': 2, stealth: 4 },
      attacks: [melee('Rapier', 5, '1d8 + 3 piercing'), ranged('Shortbow', 5, '1d6 + 3 piercing')],
      features: [
        sneakAttack('1d6'),
        { name: 'Lucky', when: ['fumbles'], text: 'Reroll a natural 1 on an attack, a check or a save.' },
        { name: 'Brave', wards: ['frightened'], text: 'Advantage against being frightened.' },
      ],
      purse: { gp: 15 },
      pack: pack('Leather armour', 'Thieves’ tools', 'Crowbar', 'Lantern', 'Ring of forty keys'),
    },
    {
      2: { features: [{ name: 'Cunning Action', when: ['acts'], text: 'Dash, Disengage or Hide as a bonus action.' }] },
      3: {
        features: [
          sneakAttack('2d6'),
          {
            name: 'Fast Hands',
            text: 'Pick a lock or a pocket, or use an object, as a bonus action. Climb at full speed.',
          },
        ],
      },
      4: {
        abilities: { dex: 19 },
        ac: 15,
        attacks: [melee('Rapier', 6, '1d8 + 4 piercing'), ranged('Shortbow', 6, '1d6 + 4 piercing')],
      },
      5: {
        features: [sneakAttack('3d6'), { name: 'Uncanny Dodge', halves: true, text: 'A reaction halves one hit.' }],
      },
    },
  ),
  hero(
    'Saveth',
    'Someone keeps correcting her spellbook overnight. So far they have been right.',
    {
      about: 'elf wizard',
      hp: 7,
      ac: 13,
      hitDie: 6,
      abilities: scores(8, 16, 13, 16, 12, 10),
      saves: { int: 2, wis: 2 },
      skills: { arcana: 2, history: 2, insight: 2, investigation: 2, perception: 2 },
      attacks: [melee('Shortsword', 5, '1d6 + 3 piercing')],
      casting: { ability: 'int', dc: 13, toHit: 5 },
      spells: [
        ...spells(0, 'Fire Bolt', 'Shocking Grasp', 'Light', 'Mage Hand'),
        ...spells(1, 'Magic Missile', 'Burning Hands', 'Mage Armor', 'Shield'),
      ],
      slots: [2],
      features: [arcaneRecovery('a 1st-level slot'), FEY_ANCESTRY, DARKVISION],
      purse: { gp: 10 },
      pack: pack('Spellbook', 'Component pouch', 'Ink and pen', 'Candles'),
    },
    {
      2: {
        slots: [3],
        spells: spells(1, 'Thunderwave'),
        features: [
          { name: 'Sculpt Spells', text: 'Your evocations spare up to 1 + their level in creatures that you choose.' },
        ],
      },
      3: {
        slots: [4, 2],
        spells: spells(2, 'Scorching Ray'),
        features: [arcaneRecovery('slots whose levels total 2')],
      },
      4: {
        abilities: { int: 18 },
        casting: { ability: 'int', dc: 14, toHit: 6 },
        slots: [4, 3],
        spells: [...spells(0, 'Ray of Frost'), ...spells(2, 'Misty Step', 'Web')],
      },
      5: { slots: [4, 3, 2], spells: spells(3, 'Fireball'), features: [arcaneRecovery('slots whose levels total 3')] },
    },
  ),
  hero(
    'Corvane',
    'He guided a survey party into the hills, and is the only part of it that came out.',
    {
      about: 'half-elf ranger',
      hp: 12,
      ac: 14,
      hitDie: 10,
      abilities: scores(12, 16, 14, 10, 14, 10),
      saves: { str: 2, dex: 2 },
      skills: { 'animal handling': 2, athletics: 2, insight: 2, nature: 2, perception: 2, stealth: 2, survival: 2 },
      attacks: [ranged('Longbow', 5, '1d8 + 3 piercing'), melee('Shortsword', 5, '1d6 + 3 piercing')],
      casting: { ability: 'wis', dc: 12, toHit: 4 },
      features: [
        { name: 'Favored Enemy', text: 'Advantage to track monstrosities, or recall lore of them.' },
        {
          name: 'Natural Explorer',
          text: 'In forest, rough ground does not slow the party, and only magic gets you lost.',
        },
        FEY_ANCESTRY,
        DARKVISION,
      ],
      purse: { gp: 10 },
      pack: pack('Leather armour', 'Rope, 50 ft.', 'Hunting trap', 'The surveyors’ unfinished map'),
    },
    {
      // The Archery style adds 2 to the longbow's attack.
      2: {
        attacks: [ranged('Longbow', 7, '1d8 + 3 piercing')],
        slots: [2],
        spells: spells(1, "Hunter's Mark", 'Cure Wounds'),
      },
      3: {
        slots: [3],
        spells: spells(1, 'Goodberry'),
        features: [
          {
            name: 'Colossus Slayer',
            uses: EACH_TURN,
            adds_to: ['weapon'],
            extra: '1d8',
            suits: 'the wounded',
            text: 'Needs a target that is already hurt.',
          },
        ],
      },
      4: {
        abilities: { dex: 18 },
        ac: 15,
        attacks: [ranged('Longbow', 8, '1d8 + 4 piercing'), melee('Shortsword', 6, '1d6 + 4 piercing')],
      },
      5: { slots: [4, 2], spells: spells(2, 'Pass without Trace'), features: [EXTRA_ATTACK] },
    },
  ),
  hero(
    'Ozreth',
    'She swore to protect a village, and it has since scattered. She is visiting them one by one.',
    {
      about: 'dragonborn paladin',
      hp: 11,
      ac: 18,
      hitDie: 10,
      abilities: scores(17, 10, 13, 8, 12, 15),
      saves: { wis: 2, cha: 2 },
      skills: { athletics: 2, insight: 2, persuasion: 2, religion: 2 },
      resistant: ['fire'],
      attacks: [melee('Battleaxe', 5, '1d8 + 3 slashing'), ranged('Javelin', 5, '1d6 + 3 piercing')],
      casting: { ability: 'cha', dc: 12, toHit: 4 },
      features: [
        fireBreath(11),
        layOnHands(1),
        {
          name: 'Divine Sense',
          uses: { count: 3, per: 'long rest' },
          text: 'Until your next turn ends, you know where celestials, fiends and undead are within 60 ft.',
        },
      ],
      purse: { gp: 15 },
      pack: pack('Chain mail', 'Shield', 'Holy symbol', 'Torches', 'List of 212 names, nine ticked'),
    },
    {
      // The Defense style adds 1 to her AC.
      2: {
        ac: 19,
        slots: [2],
        spells: spells(1, 'Bless', 'Cure Wounds', 'Shield of Faith'),
        features: [
          layOnHands(2),
          {
            name: 'Divine Smite',
            slot: true,
            adds_to: ['weapon'],
            damage: [{ dice: '2d8', type: 'radiant' }],
            text: 'Spends a slot. Undead and fiends take 1d8 more.',
          },
        ],
      },
      3: {
        slots: [3],
        spells: spells(1, 'Protection from Evil and Good', 'Sanctuary'),
        features: [
          layOnHands(3),
          { name: 'Divine Health', text: 'No disease takes hold of you.' },
          {
            name: 'Sacred Weapon',
            uses: SHORT_REST,
            text: 'For 1 minute, a weapon shines, is magical and adds your Cha modifier to hit.',
          },
        ],
      },
      4: {
        abilities: { str: 19 },
        attacks: [melee('Battleaxe', 6, '1d8 + 4 slashing'), ranged('Javelin', 6, '1d6 + 4 piercing')],
        spells: spells(1, 'Divine Favor'),
        features: [layOnHands(4)],
      },
      5: {
        slots: [4, 2],
        spells: spells(2, 'Lesser Restoration', 'Zone of Truth'),
        features: [layOnHands(5), fireBreath(12), EXTRA_ATTACK],
      },
    },
  ),
];
