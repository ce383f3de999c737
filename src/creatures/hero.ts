// A card, as a creature in a fight.
import { keyOf, type Compendium } from '../compendium/entry.ts';
import { added } from '../compendium/plain-dice.ts';
import { ABILITIES, modifierOf, SKILLS } from '../compendium/terms.ts';
import { initiativeBonus, saveBonus, skillBonus, type Card, type HeroFeature, type Thing } from './card.ts';
import { bareCreature, BASICS, onPaper, type Act, type Creature } from './creature.ts';
import { HIT_DICE, leftOf } from './uses.ts';

export const SURGE = 'Healing surge';

/** No monster's id starts with a hash and has no space. */
export const heroId = (at: number): string => `#${at}`;
export const seatOf = (id: string): number | undefined => (/^#\d$/.test(id) ? Number(id.slice(1)) : undefined);

export const hitDiceLeft = (card: Card): number => leftOf(card, { key: HIT_DICE, of: card.level });

/** So many Hit Dice, each with the Con modifier. */
export const healingDice = (count: number, sides: number, modifier: number): string =>
  added(`${count}d${sides}`, count * modifier);

/** Half the Hit Dice, or all that are left. */
function surgeOf(card: Card): Act {
  const count = Math.max(1, Math.min(hitDiceLeft(card), Math.floor(card.level / 2)));
  const heals = healingDice(count, card.hitDie, modifierOf(card.abilities.con));
  return { name: SURGE, heals, affects: 'self', spends: { key: HIT_DICE, of: card.level, count } };
}

/** "Potion of greater healing" is the action Greater Healing of the entry that it names. */
function potionOf({ name }: Thing, compendium: Compendium): Act[] {
  const ways = compendium.find('item', name)?.actions.filter(({ heals }) => heals) ?? [];
  const way = ways.findLast((one) => keyOf(name).includes(keyOf(one.name)));
  return way && compendium.find('item', name)!.type === 'potion' ? [{ name, heals: way.heals, thing: name }] : [];
}

/** One that is chosen on the hero's turn, and not added to a hit or only read. */
const isAction = (feature: HeroFeature) =>
  !feature.adds_to && !feature.halves && Boolean(feature.heals ?? feature.save ?? feature.uses);

export interface Seat {
  /** The hero's place in the party. */
  at: number;
  name: string;
  card?: Card;
  /** Whether a healing surge is allowed, if the game says and not the card. */
  maySurge?: boolean;
}

export function heroCreature({ at, name, card, maySurge }: Seat, compendium: Compendium): Creature {
  if (!card) return { ...onPaper(heroId(at), name), isHero: true, type: 'humanoid' };
  const { casting, level, slots } = card;
  const modifier = modifierOf(card.abilities[casting.ability]);
  const boostsHealing = card.features.some((one) => one.boostsHealing);
  const attacks = card.attacks.map(({ toHit, isRanged, ...attack }): Act => {
    return { ...attack, to_hit: toHit, attack: isRanged ? 'ranged' : 'melee' };
  });
  const features = card.features.map((one) => (one.save ? { ...one, save: { dc: casting.dc, ...one.save } } : one));
  return {
    ...bareCreature(heroId(at), name, card),
    isHero: true,
    type: 'humanoid',
    ac: card.ac,
    modifiers: Object.fromEntries(ABILITIES.map((one) => [one, modifierOf(card.abilities[one])])) as Card['abilities'],
    saves: Object.fromEntries(ABILITIES.map((one) => [one, saveBonus(card, one)])),
    skills: Object.fromEntries(SKILLS.map((one) => [one, skillBonus(card, one)])),
    initiative: initiativeBonus(card),
    critical: card.critical,
    resistant: card.resistant.map((type) => ({ type, from: undefined })),
    traits: features.filter((one) => !isAction(one) && !one.halves),
    reactions: features.filter(({ halves }) => halves),
    actions: [
      ...attacks,
      ...features.filter(isAction),
      ...card.pack.flatMap((thing) => potionOf(thing, compendium)),
      ...((maySurge ?? card.surges) ? [surgeOf(card)] : []),
      BASICS.dodge,
      BASICS.help,
      BASICS.shove,
      BASICS.escape,
      BASICS.stabilise,
    ],
    spells: card.spells.map((known) => {
      const spell = compendium.find('spell', known.name) ?? unlistedSpell(known);
      return { spell, dc: casting.dc, toHit: casting.toHit, modifier, level, slots, boostsHealing };
    }),
    slots,
  };
}

/** A spell from some other book. It spends its slot, and the player does the rest. */
const unlistedSpell = ({ name, level }: Card['spells'][number]): Creature['spells'][number]['spell'] => ({
  kind: 'spell',
  name,
  aliases: [],
  level,
  school: 'evocation',
  classes: [],
  ritual: false,
  time: '1 action',
  range: '',
  components: '',
  duration: 'instant',
  concentration: false,
});
