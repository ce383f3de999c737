// Everyone in a fight, heroes and monsters alike.
import {
  bareCreature,
  heroCreature,
  monsterCreature,
  monsterSurge,
  seatOf,
  type Card,
  type Company,
  type Compendium,
  type Creature,
  type Roller,
  type Seat,
  type Turn,
  type Vitals,
} from 'rollbook/game';
import { idOf, labelOf, withFoe, type Fight, type Foe } from './fight.ts';
import type { Slot, Turns } from './turns/slots.ts';

/** Opens the key of each line whose dice a screen folds away. */
export const WORKING = 'fight ';

/** One that has fled counts as down. One that was typed in has no actions. */
function foeCreature(foe: Foe, fight: Fight, compendium: Compendium): Creature {
  const bare = { ...bareCreature(idOf(foe), labelOf(foe, fight), foe.gone ? { ...foe, left: 0 } : foe), ac: foe.ac };
  const monster = compendium.find('monster', foe.name);
  if (!monster) return bare;
  // Only the Battlemap Crawl ranks its monsters, and only it gives them surges.
  return monsterCreature(
    { ...bare, actions: foe.rank && !foe.surged ? monsterSurge(monster) : [] },
    monster,
    compendium,
  );
}

export const creaturesIn = (fight: Fight, seats: Seat[], compendium: Compendium): Creature[] => [
  ...seats.map((seat) => heroCreature(seat, compendium)),
  ...fight.foes.map((foe) => foeCreature(foe, fight, compendium)),
];

/** A fight as one action changes it. */
export class Battle implements Company {
  constructor(
    public fight: Fight,
    private readonly party: Seat[],
    readonly turn: Turn,
  ) {}

  get seats(): Seat[] {
    return this.party.map((seat) => ({ ...seat, card: this.turn.cards[seat.at] }));
  }

  get all(): Creature[] {
    return creaturesIn(this.fight, this.seats, this.turn.compendium);
  }

  foe(id: string): Foe | undefined {
    return this.fight.foes.find((one) => idOf(one) === id);
  }

  creature(id: string): Creature | undefined {
    const [seat, foe] = [this.seats.find(({ at }) => at === seatOf(id)), this.foe(id)];
    if (seat) return heroCreature(seat, this.turn.compendium);
    return foe && foeCreature(foe, this.fight, this.turn.compendium);
  }

  change(id: string, vitals: Vitals) {
    const [at, foe] = [seatOf(id), this.foe(id)];
    if (at !== undefined) this.turn.changeCard(at, () => vitals as Card);
    else if (foe) this.fight = withFoe(this.fight, id, foe.gone ? { ...vitals, left: foe.left } : vitals);
  }

  readonly roll: Roller = (dice, title, key) => this.turn.roller(dice, title, WORKING + key);

  get turns(): Turns {
    return this.fight.turns!;
  }

  changeTurns(change: Partial<Turns>) {
    this.fight = { ...this.fight, turns: { ...this.turns, ...change } };
  }

  get slot(): Slot | undefined {
    return this.fight.turns?.queue[0];
  }

  changeSlot(change: Partial<Slot>) {
    this.changeTurns({ queue: this.turns.queue.with(0, { ...this.slot!, ...change }) });
  }

  dropSlot() {
    this.changeTurns({ queue: this.turns.queue.slice(1) });
  }
}
