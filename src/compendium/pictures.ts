// Which picture goes with an entry. The names are those of game-icons.net.
import { keyOf, type Entry, type EntryOf, type Monster, type Spell } from './entry.ts';
import { LIKENESSES } from './likenesses.ts';

/** Pictures of what has no entry. */
export const PICTURES = {
  hero: 'visored-helm',
  person: 'cowled',
  boon: 'shamrock',
  bane: 'broken-skull',
  event: 'ringing-bell',
  die: 'rolling-dices',
  monster: 'dragon-head',
  spell: 'spell-book',
  item: 'open-treasure-chest',
  condition: 'knocked-out-stars',
} as const;

const MONSTERS: Record<Monster['type'], string> = {
  aberration: 'eyestalk',
  beast: 'paw-print',
  celestial: 'angel-wings',
  construct: 'golem-head',
  dragon: 'dragon-head',
  elemental: 'whirlwind',
  fey: 'fairy',
  fiend: 'daemon-skull',
  giant: 'giant',
  humanoid: PICTURES.person,
  monstrosity: 'bestial-fangs',
  ooze: 'slime',
  plant: 'venus-flytrap',
  undead: 'death-skull',
};

const SPELLS: Record<Spell['school'], string> = {
  abjuration: 'magic-shield',
  conjuration: 'magic-portal',
  divination: 'crystal-ball',
  enchantment: 'charm',
  evocation: 'fireball',
  illusion: 'duality-mask',
  necromancy: 'skeletal-hand',
  transmutation: 'bubbling-flask',
};

const GEAR: Record<EntryOf<'gear'>['type'], string> = {
  weapon: 'broadsword',
  armour: 'breastplate',
  ammunition: 'quiver',
  gear: 'rope-coil',
  focus: 'orb-wand',
  pack: 'knapsack',
  tool: 'anvil',
  mount: 'horse-head',
  tack: 'saddle',
  vehicle: 'old-wagon',
  'trade good': 'barrel',
  service: 'two-coins',
};

/** An item's type is free text, such as "weapon (any axe)". The first of these that it holds decides. */
const ITEMS: [RegExp, string][] = [
  [/\bshield\b/i, 'checked-shield'],
  [/\barmou?r\b/i, GEAR.armour],
  [/\b(?:ammunition|arrow)\b/i, GEAR.ammunition],
  [/bow\b/i, 'bow-arrow'],
  [/axe\)/i, 'battle-axe'],
  [/(?:mace|maul|hammer)\b/i, 'flanged-mace'],
  [/\bweapon\b/i, GEAR.weapon],
  [/\bpotion\b/i, 'potion-ball'],
  [/\bring\b/i, 'diamond-ring'],
  [/\brod\b/i, 'winged-scepter'],
  [/\bscroll\b/i, 'tied-scroll'],
  [/\bstaff\b/i, 'crescent-staff'],
  [/\bwand\b/i, 'crystal-wand'],
];
const WONDROUS = 'gem-pendant';

const CONDITIONS = new Map(
  Object.entries({
    blinded: 'blindfold',
    charmed: 'chained-heart',
    deafened: 'hearing-disabled',
    exhaustion: 'tired-eye',
    frightened: 'screaming',
    grappled: 'monster-grasp',
    incapacitated: 'kneeling',
    invisible: 'invisible',
    paralyzed: 'frozen-body',
    petrified: 'stone-bust',
    poisoned: 'poison-bottle',
    prone: 'falling',
    restrained: 'manacles',
    stunned: 'knocked-out-stars',
    unconscious: 'night-sleep',
  }),
);
const OTHER_CONDITION = 'hourglass';

const BY_NAME = new Map(
  Object.entries(LIKENESSES).flatMap(([picture, names]) => names.split(', ').map((name) => [keyOf(name), picture])),
);

export function pictureNameOf(entry: Entry): string {
  switch (entry.kind) {
    case 'monster':
      return BY_NAME.get(keyOf(entry.name)) ?? MONSTERS[entry.type];
    case 'spell':
      return SPELLS[entry.school];
    case 'item':
      return ITEMS.find(([words]) => words.test(entry.type))?.[1] ?? WONDROUS;
    case 'condition':
      return CONDITIONS.get(keyOf(entry.name)) ?? OTHER_CONDITION;
    case 'gear':
      return GEAR[entry.type];
  }
}
