import { blankCard } from '../../src/creatures/card.ts';
import { raisedTo } from '../../src/creatures/level.ts';
import { offerWords } from '../../src/creatures/offer.ts';
import { READY_MADE } from '../../src/creatures/ready-made.ts';
import { isDying } from '../../src/creatures/vitals.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { kindOf } from '../../src/games/fights/fight.ts';
import { builtIn } from '../support.ts';
import { Campaign } from './campaign-support.ts';

/** A ready-made hero by name, with any figures changed. */
export const ready = (name, level = 1, changes = {}) => ({
  name,
  card: { ...raisedTo(READY_MADE.find((one) => one.name === name).card, level), ...changes },
});

/** A hero with no bonuses: AC 10, and a sword of +0 for 1d8. */
export const plain = (name, changes = {}) => ({
  name,
  card: {
    ...blankCard(1),
    hp: 50,
    left: changes.hp ?? 50,
    attacks: [{ name: 'Sword', toHit: 0, damage: [{ dice: '1d8', type: 'slashing' }] }],
    ...changes,
  },
});

export const kind = (name) => kindOf({ ...builtIn().compendium.find('monster', name), name });

/** A campaign with these heroes, and some shorthand for a fight in it. */
export class Party extends Campaign {
  constructor(heroes, rules = combat) {
    super(rules, { heroes: Math.min(2, heroes.length) });
    this.state.party = heroes.map(({ name }) => name);
    const cards = Object.entries(heroes.map(({ card }) => card)).filter(([, card]) => card);
    if (cards.length > 0) this.state.cards = Object.fromEntries(cards);
  }

  get slot() {
    return this.game.fight.turns?.queue[0];
  }
  get offered() {
    return offerWords(this.slot.offer);
  }
  get card() {
    return this.state.cards[0];
  }
  get foe() {
    return this.game.fight.foes[0];
  }
  get lastTold() {
    return this.told.at(-1);
  }

  /** Does something on the turn in play. */
  does(type, dice = [], choice) {
    this.act({ type, who: this.slot.who, choice }, dice);
    return this;
  }

  /** Makes an offer and applies it. A monster's tactic takes a d100 first. */
  uses(move, dice = [], choice = {}, saves = []) {
    return this.does('act', dice, { move, ...choice }).does('apply', saves);
  }

  /** Changes the offer, as its buttons do. */
  changes(choice, dice = []) {
    this.replace({ ...this.screen.last.actions.at(-1), choice: { ...this.slot.choice, ...choice } }, dice);
    return this;
  }
}

/** A fight in Combat, with initiative rolled. Heroes go first, in order, unless `monstersFirst`. */
export function fight(heroes, monsters, { monstersFirst = false, surprised } = {}) {
  const party = new Party(heroes);
  party.act({ type: 'add', kinds: monsters.map((one) => (typeof one === 'string' ? kind(one) : one)) });
  const groups = new Set(party.game.fight.foes.map(({ name }) => name));
  const dice = [
    ...heroes.map((_, at) => (monstersFirst ? 2 - at || 1 : 20 - 4 * at)),
    ...[...groups].map(() => (monstersFirst ? 20 : 1)),
  ];
  party.act({ type: 'roll initiative', surprised }, dice);
  return party;
}

/** The action of the main button, or with `move` a hero's choice of one. */
export function nextAction({ turns }, cards, move) {
  const [slot] = turns.queue;
  if (!slot) return undefined;
  const { who, offer } = slot;
  const card = who.startsWith('#') && cards[who.slice(1)];
  if (offer) return { type: 'apply', who };
  if (!who.startsWith('#')) return { type: 'act', who };
  if (card && isDying(card)) return { type: 'death save', who };
  return move && card ? { type: 'act', who, choice: { move } } : { type: 'end turn', who };
}
