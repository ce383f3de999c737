// What happens to the party outside any fight's turns. Each writes what it did in the journal.
import { modifierOf, type DamageType } from '../compendium/terms.ts';
import { carryOut, release, type Company } from '../creatures/carry-out.ts';
import type { Card } from '../creatures/card.ts';
import { onPaper, type Creature } from '../creatures/creature.ts';
import type { Edge } from '../creatures/d20.ts';
import { afterDefences, takenWords, totalOf } from '../creatures/damage.ts';
import { healingDice, heroCreature, heroId, hitDiceLeft, seatOf } from '../creatures/hero.ts';
import { movesOf, spellMove } from '../creatures/moves.ts';
import { offerWords, type Choice } from '../creatures/offer.ts';
import { resolve } from '../creatures/resolve.ts';
import { rollDeathSave } from '../creatures/saves.ts';
import { HIT_DICE, spending } from '../creatures/uses.ts';
import { healed, isDying, type Vitals } from '../creatures/vitals.ts';
import { landWound, stateWords } from '../creatures/wounds.ts';
import { Fault } from '../dice/fault.ts';
import type { Turn } from './turn.ts';

/** Whoever a hero attacks from their card. */
const SOMEONE = onPaper('someone', '');

export class Heroes implements Company {
  readonly roll;

  constructor(private readonly turn: Turn) {
    this.roll = turn.roller;
  }

  get all(): Creature[] {
    return Object.keys(this.turn.cards).map((at) => this.at(Number(at)));
  }

  creature(id: string): Creature | undefined {
    return this.all.find((one) => one.id === id);
  }

  change(id: string, vitals: Vitals) {
    this.turn.changeCard(seatOf(id)!, () => vitals as Card);
  }

  /** Ends what a change to a card has cut short, such as a spell that its hero no longer concentrates on. */
  release() {
    release(this);
  }

  private amountOf(dice: string, title: string): number {
    return Math.max(0, dice.includes('d') ? this.roll(dice, title, title) : Number(dice));
  }

  private at(at: number): Creature {
    const { turn } = this;
    if (!turn.cards[at]) throw new Fault('That hero no longer has a card.');
    return heroCreature({ at, name: turn.hero(at), card: turn.cards[at] }, turn.compendium);
  }

  private tell(at: number, what: string, vitals: Vitals, ...said: string[]) {
    this.change(heroId(at), vitals);
    this.release();
    this.turn.note(`${this.turn.hero(at)}: ${what}`, [...said, stateWords(this.at(at))].join(' '));
  }

  /** `dice` may be a plain number. With a type, the hero's resistances apply. */
  damage(at: number, dice: string, { type, isHalved }: { type?: DamageType; isHalved?: boolean } = {}) {
    const hero = this.at(at);
    const whole = this.amountOf(dice, 'Damage');
    const dealt = isHalved ? Math.floor(whole / 2) : whole;
    const taken = type && afterDefences(hero, [{ amount: dealt, type }]);
    const { vitals, said } = landWound(hero, { amount: taken ? totalOf(taken) : dealt }, this.roll, 'wound');
    this.tell(at, 'damage', vitals, `Takes ${taken ? takenWords(taken) : dealt}.`, ...said);
  }

  heal(at: number, dice: string) {
    const amount = this.amountOf(dice, 'Healing');
    this.tell(at, 'healing', healed(this.at(at).vitals, amount), `Heals ${amount}.`);
  }

  deathSave(at: number, edge?: Edge) {
    const hero = this.at(at);
    if (!isDying(hero.vitals)) throw new Fault(`${hero.name} is not dying.`);
    const { vitals, total } = rollDeathSave(hero, this.roll, edge);
    this.tell(at, 'death save', vitals, `${total}.`);
  }

  spendHitDie(at: number) {
    const card = this.at(at).vitals as Card;
    if (hitDiceLeft(card) === 0) throw new Fault('No Hit Die is left. A long rest gives some back.');
    const amount = this.amountOf(healingDice(1, card.hitDie, modifierOf(card.abilities.con)), 'Hit Die');
    this.tell(at, 'Hit Die', healed(spending(card, { key: HIT_DICE }), amount), `Heals ${amount}.`);
  }

  /** An attack, a spell or a feature, done at once. With no targets, it is aimed at someone whose figures are unknown. */
  use(at: number, choice: Choice) {
    const hero = this.at(at);
    const known = hero.spells.find(({ spell }) => spell.name === choice.move);
    const move = known ? spellMove(known, hero, choice.slot) : movesOf(hero).find(({ name }) => name === choice.move);
    if (!move) throw new Fault(`${hero.name} has no ${known ? 'slot' : 'use'} left for ${choice.move}.`);
    const offer = resolve(
      hero,
      move,
      [...this.all, SOMEONE],
      { ...choice, targets: choice.targets ?? [SOMEONE.id] },
      this.roll,
    );
    // No turn is ever going to start, so what comes back with one is not spent.
    const eachTurn = hero.traits.filter(({ uses }) => uses?.per === 'turn').map(({ name }) => name);
    const said = carryOut(this, hero.id, {
      ...offer,
      spends: offer.spends.filter(({ key }) => !eachTurn.includes(key)),
    });
    this.turn.note(hero.name, [offerWords(offer), ...said].join(' '));
  }
}
