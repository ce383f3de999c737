// Every monster fights to the end. What it may do is reckoned here from its entry alone, and not by the engine.
import { expect, test } from 'vitest';
import { keyOf } from '../../src/compendium/entry.ts';
import { heroCreature } from '../../src/creatures/hero.ts';
import { movesOf } from '../../src/creatures/moves.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { combat } from '../../src/games/combat/rules.ts';
import { isOn } from '../../src/games/fights/fight.ts';
import { Referee } from '../../src/play/referee.ts';
import { builtIn } from '../support.ts';
import { nextAction, ready } from './fight-support.ts';

const { compendium } = builtIn();
const MONSTERS = compendium.all('monster');
const ANYONE_CAN = ['Dodge', 'Help', 'Shove', 'Escape', 'Wait', 'Flee', 'Surrender'];
const MOST_STEPS = 1500;
const HEROES = ['Ilse', 'Tobrin', 'Pell', 'Saveth', 'Corvane', 'Ozreth'];

const faults = [];

/** What one monster has used, kept from its offers as they are applied. */
class Ledger {
  used = new Map();
  constructor(entry) {
    this.entry = entry;
  }

  /** Notes a fault, unless this holds. */
  check(holds, fault) {
    if (!holds) faults.push(`${this.entry.name} ${fault}`);
  }

  take(key, most, count = 1) {
    this.used.set(key, (this.used.get(key) ?? 0) + count);
    this.check(this.used.get(key) <= most, `overspent ${key}`);
  }

  actionNamed(name) {
    return this.entry.actions.find((one) => keyOf(one.name) === keyOf(name));
  }

  /** Takes the uses of an action, and of the one that it makes, as Swallow makes a Bite. */
  takeAction(action) {
    const { name, recharge, uses } = action.shares ? this.actionNamed(action.shares) : action;
    if (recharge || uses) this.take(name, recharge ? 1 : uses.count);
    if (action.nth) this.check(this.used.get(name) === action.nth, `used ${action.name} out of order`);
  }

  takeSpell({ move, slot }) {
    const has = (names = []) => names.some((name) => keyOf(name) === keyOf(move));
    const { level, again } = compendium.find('spell', move);
    const isKeptUp = again && this.used.has(`cast ${move}`);
    this.used.set(`cast ${move}`, 1);
    const book = this.entry.spellcasting.find(({ spells }) => has(spells));
    if (slot?.level) {
      this.check(slot.level >= level, `cast ${move} from too low a slot`);
      return this.take(`slot ${slot.level}`, book.slots[slot.level - 1]);
    }
    if (isKeptUp || (book && level === 0) || this.entry.spellcasting.some((one) => has(one.at_will))) return;
    const [times] = this.entry.spellcasting
      .flatMap(({ daily = {} }) => Object.entries(daily))
      .find(([, names]) => has(names));
    this.take(move, Number(times));
  }

  /** The actions of the way to make a Multiattack that a move such as "Bite, Claw ×2" names. */
  wayNamed(move, features) {
    const asked = move
      .replace(/^.*: /, '')
      .split(', ')
      .flatMap((part) => Array(Number(part.split(' ×')[1] ?? 1)).fill(part.split(' ×')[0]));
    return features
      .flatMap(({ makes = [] }) => makes)
      .find((way) => String(way.toSorted()) === String(asked.toSorted()));
  }

  record({ offer, outOfTurn }) {
    const { move } = offer;
    const { entry } = this;
    if (ANYONE_CAN.includes(move)) return;
    const features = outOfTurn ? entry.legendary : entry.actions;
    const own = features.find(({ name }) => name === move.split(': ')[0]);
    const way = own?.makes?.length === 1 ? own.makes[0] : this.wayNamed(move, features);
    const casts = !own && !way && features.find((one) => one.casts);
    if (outOfTurn) this.take('legendary', entry.legendary_actions, (own ?? casts).cost ?? 1);
    if (casts?.casts === 'cantrip') this.check(compendium.find('spell', move).level === 0, `cast ${move} as a cantrip`);
    if (!own && !way) return this.takeSpell(offer);
    for (const action of new Set([own ?? [], (way ?? []).map((name) => this.actionNamed(name))].flat()))
      this.takeAction(action);
  }

  /** A recharge is read from its die. */
  follow(lines) {
    for (const { title, text } of lines) {
      const [, name] = /: (.*) recharges on/.exec(title) ?? [];
      if (name && Number(text) >= this.actionNamed(name).recharge) this.used.delete(name);
    }
  }
}

/** Heroes who outlast the monster, with one weapon that is sure to wear it down. */
function heroesFor({ hp }, seed) {
  const blade = {
    name: 'Blade',
    toHit: 14,
    damage: [{ dice: `1d4 + ${Math.ceil(hp / 12) + (hp > 80 ? 12 : 0)}`, type: 'force' }],
    made: 'magical',
  };
  return [seed, seed + 3].map((at, seat) => {
    const { card } = ready(HEROES[at % HEROES.length], 5);
    const most = seat === 0 ? 5 * hp + 40 : card.hp;
    return { ...card, hp: most, left: most, attacks: [blade] };
  });
}

function fightOut(entry, seed) {
  const dice = seededDice(seed);
  const referee = new Referee(combat, builtIn(), dice, ['A', 'B']);
  const ledger = new Ledger(entry);
  const moves = new Set();
  let [play, state] = [{ game: combat.start }, { values: {}, marks: {}, cards: { ...heroesFor(entry, seed) } }];
  function act(action) {
    const played = referee.act(play, action, state);
    ({ play, state } = played);
    ledger.follow(played.lines);
    for (const { text } of played.lines) ledger.check(!/undefined|NaN|\[object/.test(text), `was told as "${text}"`);
    return played.lines;
  }
  const { name, cr, ac, hp } = entry;
  act({ type: 'add', kinds: [{ name: name.toLowerCase().split('/')[0], cr, ac, hp }] });
  act({ type: 'roll initiative' });
  // Menace would rout most before they had spent anything, so every other fight has none.
  const isSteady = seed % 2 === 0;

  let struck = false;
  for (let step = 0; step < MOST_STEPS && isOn(play.game.fight); step++) {
    if (isSteady && play.game.fight.menace > 0) act({ type: 'menace', by: -999 });
    const [slot] = play.game.fight.turns.queue;
    const card = slot?.who.startsWith('#') && state.cards[slot.who[1]];
    const own = card ? movesOf(heroCreature({ at: 0, name: 'A', card }, compendium)) : [];
    const move = slot?.who === '#0' ? 'Blade' : own[dice({ count: 1, sides: own.length || 1 })[0] - 1]?.name;
    const action = nextAction(play.game.fight, state.cards, !struck && move) ?? { type: 'round' };
    if (action.type === 'apply' && !card) {
      ledger.record(slot);
      moves.add(slot.offer.move);
    }
    if (slot && !card && !slot.outOfTurn) ledger.used.delete('legendary');
    // A turn that it loses gives its legendary actions back too.
    const lines = act(action);
    if (lines.some(({ title, text }) => title.length > 1 && text.startsWith('Loses a turn')))
      ledger.used.delete('legendary');
    if (lines.some(({ title }) => title === 'The party has fallen')) return { moves, end: 'lost' };
    struck = Boolean(card) && action.type !== 'end turn' && action.type !== 'death save';
  }
  return { moves, end: isOn(play.game.fight) ? 'never' : 'won' };
}

test('every monster fights to the end, and uses nothing that it lacks or has spent', () => {
  const first = Number(process.env.SEED ?? 0);
  const fights = MONSTERS.flatMap((entry, at) =>
    [0, 1].map((nth) => ({ entry, ...fightOut(entry, first + 2 * at + nth) })),
  );
  expect(fights.filter(({ end }) => end === 'never').map(({ entry }) => entry.name)).toEqual([]);
  expect(faults).toEqual([]);

  const uses = (passes) => fights.filter(({ entry, moves }) => [...moves].some((move) => passes(entry, move))).length;
  // The ledger has been put to work.
  expect(uses(({ actions }, move) => actions.some(({ name, recharge }) => recharge && name === move))).toBeGreaterThan(
    40,
  );
  expect(uses(({ legendary }, move) => legendary.some(({ name }) => name === move))).toBeGreaterThan(40);
  expect(uses((_, move) => compendium.find('spell', move))).toBeGreaterThan(20);
}, 300_000);
