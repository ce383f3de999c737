import { effectWords } from '../compendium/effect-words.ts';
import type { Cue } from '../compendium/terms.ts';
import { capitalised } from '../table/phrases.ts';
import type { Act, Creature } from './creature.ts';
import type { Roller } from './d20.ts';
import type { Choice, Offer, Reminder, Strike } from './offer.ts';
import { spending, type Use } from './uses.ts';
import { healed, withDeathSaves, withoutStatuses, withStatus, type Vitals } from './vitals.ts';
import { woundedBy } from './wounds.ts';

/** The traits and reactions that matter at this moment, and that nothing but the player can apply. */
export const remindersFor = ({ name, traits, reactions }: Creature, cue: Cue): Reminder[] =>
  [...traits, ...reactions]
    .filter(({ when }) => when?.includes(cue))
    .map((trait) => ({ name: `${name}, ${trait.name}`, text: effectWords(trait) }));

/** All that a strike does besides its wound. */
export function affected(vitals: Vitals, { heals = 0, statuses = [], does }: Strike): Vitals {
  const after = statuses.reduce(withStatus, healed(vitals, heals));
  if (does === 'escape') return withoutStatuses(after, ({ escape }) => escape);
  return does === 'stabilise' ? withDeathSaves(after, 3, 0) : after;
}

/** An offer as it is worked out. Each strike is tried on a copy of its target, so that the next can follow from it. */
export class Draft {
  readonly offer: Offer;
  /** The traits that have added to a hit so far. */
  readonly riders = new Set<string>();
  private readonly creatures: Map<string, Creature>;
  private readonly totals = new Map<string, number>();

  constructor(
    private readonly actorId: string,
    creatures: Creature[],
    readonly choice: Choice & Pick<Offer, 'move' | 'targets'>,
    private readonly roller: Roller,
  ) {
    this.creatures = new Map(creatures.map((one) => [one.id, one]));
    this.offer = { move: choice.move, targets: choice.targets, strikes: [], spends: [], options: {}, reminders: [] };
  }

  get actor(): Creature {
    return this.creature(this.actorId)!;
  }

  get all(): Creature[] {
    return [...this.creatures.values()];
  }

  creature(id: string): Creature | undefined {
    return this.creatures.get(id);
  }

  /** Asked twice for one key, it rolls once, as an area's damage is rolled once for all. */
  readonly roll: Roller = (dice, title, key) => {
    if (!this.totals.has(key)) this.totals.set(key, dice.includes('d') ? this.roller(dice, title, key) : Number(dice));
    return this.totals.get(key)!;
  };

  /** Offers the player a switch, and says how it stands. */
  option(name: string, usually = false): boolean {
    const isOn = this.choice.options?.[name] ?? usually;
    this.offer.options[name] ||= isOn;
    return isOn;
  }

  change(id: string, vitals: Vitals) {
    const creature = this.creature(id)!;
    if (!creature.isOnPaper) this.creatures.set(id, { ...creature, vitals });
  }

  spend(who: string, ...uses: Pick<Use, 'key' | 'count'>[]) {
    for (const { key, count } of uses) {
      this.offer.spends.push({ who, key, count });
      this.change(who, spending(this.creature(who)!.vitals, { key, count }));
    }
  }

  add(strike: Strike) {
    this.offer.strikes.push(strike);
    const target = this.creature(strike.target ?? '');
    if (target)
      this.change(target.id, affected(strike.wound ? woundedBy(target, strike.wound) : target.vitals, strike));
  }

  remind(...reminders: Reminder[]) {
    const { reminders: shown } = this.offer;
    for (const one of reminders) if (one.text && !shown.some(({ text }) => text === one.text)) shown.push(one);
  }

  /** Shows the words of an act that has taken effect. */
  tell({ name, only, text }: Act) {
    this.remind({ name, text: [only && `${capitalised(only)} only.`, text].filter(Boolean).join(' ') });
  }
}
