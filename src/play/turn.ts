import { Compendium } from '../compendium/entry.ts';
import type { Card, Cards } from '../creatures/card.ts';
import { cardsAfter } from '../creatures/rest.ts';
import { Fault } from '../dice/fault.ts';
import { parseFormula } from '../dice/parse.ts';
import type { Dice } from '../dice/source.ts';
import { nodesOf, type Result } from '../roll/result.ts';
import {
  lineOf,
  onTable,
  revise,
  roll,
  type Line,
  type Outcome,
  type Request,
  type Revision,
  type Roll,
} from '../roll/roll.ts';
import { marked, unmarked, withMarks, type RollState } from '../roll/state.ts';
import type { Moment } from '../table/moment.ts';
import type { Reference } from '../table/part.ts';
import type { Library } from '../table/table.ts';
import { valueOf, type Value, type Values } from '../table/variable.ts';
import { countOf } from '../table/wording.ts';
import { isLineOf } from './first-release.ts';
import { heroName, type Party } from './party.ts';
import type { Remark } from './remarks.ts';
import { DAY, dayIn, lastingMarks } from './time.ts';
import type { Pin } from './told.ts';

/** A boon, a bane or anything else that the campaign has in force. */
export interface Lasting {
  id: string;
  title: string;
  ends?: readonly Moment[];
}

/** What a step can change in a campaign. */
export interface Standing extends RollState {
  cards?: Cards;
}

/** The tables, and for a game that asks for it the compendium. */
export interface PlayLibrary extends Library {
  compendium?: Compendium;
  /** The values of the place that is being visited. They hold for every roll, and so for its links. */
  given?: Values;
}

const NO_ENTRIES = new Compendium([]);

/** All of a campaign that play can touch. */
export interface PlayState extends Standing {
  effects?: readonly Lasting[];
}

/** A roll from an earlier run of the same step, and how the player changed it, if they did. */
export interface EarlierRoll {
  line: Line;
  revision?: Revision;
}

export interface Naming {
  /** The heading of the roll's line. By default, the table's title. */
  title?: string;
  /** Tells the roll from like ones when the step is played over. Rolls with the same key are matched in order. */
  key?: string;
}

/** A request without the words of its options, which may be heroes' names. */
const shapeOf = (request: Request) => JSON.stringify(request, (field, value) => (field === 'text' ? undefined : value));

/** All that a reducer may do besides return its game: roll, write in the journal, and touch the campaign. */
export class Turn {
  readonly lines: Line[] = [];
  /** The words for each line that shares a journal entry, which are blank for one that is left out. */
  readonly asides = new Map<Line, string>();
  readonly remarks: Remark[] = [];
  /** The effects that have ended. */
  readonly passed: Lasting[] = [];
  readonly pins: Pin[] = [];
  /** The name of the scene that this step begins, if it does. */
  sceneName?: string;
  state: RollState;
  /** The heroes' cards, as the step has left them so far. */
  cards: Cards;
  private readonly effects: readonly Lasting[];

  constructor(
    readonly library: PlayLibrary,
    { values, marks, cards = {}, effects = [] }: PlayState,
    private readonly source: Dice,
    readonly party: Party = [],
    private earlier: EarlierRoll[] = [],
  ) {
    this.state = { values, marks };
    this.cards = cards;
    this.effects = effects;
  }

  get standing(): Standing {
    return Object.keys(this.cards).length > 0 ? { ...this.state, cards: this.cards } : this.state;
  }

  set standing({ values, marks, cards = {} }: Standing) {
    this.state = { values, marks };
    this.cards = cards;
  }

  get compendium(): Compendium {
    return this.library.compendium ?? NO_ENTRIES;
  }

  /** The line just written. */
  get last(): Line {
    return this.lines.at(-1)!;
  }

  /** Lets the line just written share a neighbour's journal entry. Dice that roll no table always do. */
  aside(words?: string) {
    const { title, text } = this.last;
    this.asides.set(this.last, words ?? `${title.replace(': ', ', ')}: ${text}`);
  }

  /** Keeps the line just written out of the journal, for a step whose result is told later or in other words. */
  unrecorded() {
    this.asides.set(this.last, '');
  }

  /** Changes the card of the hero at this place in the party, if they have one. */
  changeCard(at: number, change: (card: Card) => Card) {
    const card = this.cards[at];
    if (card) this.cards = { ...this.cards, [at]: change(card) };
  }

  changeCards(change: (card: Card) => Card) {
    for (const at of Object.keys(this.cards)) this.changeCard(Number(at), change);
  }

  hero(at: number): string {
    return heroName(this.party, at);
  }

  /** The names of as many heroes as the campaign has. */
  get heroes(): string[] {
    return Array.from({ length: Number(this.value('heroes')) }, (_, at) => this.hero(at));
  }

  /** Rolls a table. `values` hold for this roll alone. */
  table(id: string, options: Partial<Reference> & Naming & { values?: Values } = {}): Result {
    const { values, title, key, ...call } = options;
    return this.request(onTable(id, call, values), title, key);
  }

  /** Rolls plain dice, such as "d20 + 3", and gives the total. */
  dice(notation: string, title: string, key?: string): number {
    return Number(this.request({ part: { kind: 'formula', formula: parseFormula(notation) } }, title, key).value);
  }

  /** Rolls dice for a result that a note will tell, so they stay out of the journal. */
  readonly roller = (notation: string, title: string, key: string): number => {
    const total = this.dice(notation, title, key);
    this.unrecorded();
    return total;
  };

  /** Rolls anything, such as an offer in an earlier result. */
  request(asked: Request, title?: string, key = ''): Result {
    const { library, state, source } = this;
    const request = library.given ? { ...asked, given: { ...library.given, ...asked.given } } : asked;
    const again = this.takeEarlier(request, key, title);
    const outcome = again
      ? this.playOver(again, { request, before: state.values, sets: {} }, state, title)
      : roll(library, request, state, source, title);
    this.state = outcome.state;
    this.lines.push({ ...lineOf(outcome.roll, title ?? outcome.roll.result.label), key });
    if (request.part.kind !== 'reference') this.aside();
    return outcome.roll.result;
  }

  /** Changes a branch of a roll that the game has kept from an earlier step. With none, it is read again on its own dice. */
  revise(line: Line, revision?: Revision): Result {
    const { library, state, source } = this;
    const { request, result, sets } = line.roll!;
    const again = this.takeEarlier(request, line.key ?? '', line.title);
    const outcome = again
      ? this.playOver(again, { sets }, { ...state, marks: unmarked(state.marks, nodesOf(result)) })
      : revise(library, line.roll!, revision, state, source);
    this.state = outcome.state;
    this.lines.push({ ...lineOf(outcome.roll, line.title), key: line.key ?? '' });
    return outcome.roll.result;
  }

  /** The roll that answered this request when the step was last played, if any did. Each answers once. */
  private takeEarlier(request: Request, key: string, title?: string): EarlierRoll | undefined {
    const again = this.earlier.find(
      ({ line }) => isLineOf(line, key, title) && shapeOf(line.roll!.request) === shapeOf(request),
    );
    this.earlier = this.earlier.filter((one) => one !== again);
    return again;
  }

  /** Makes an earlier roll again on its own dice, but for what the player has changed. */
  private playOver({ line, revision }: EarlierRoll, now: Partial<Roll>, state: RollState, title?: string): Outcome {
    const standing = { ...line.roll!, ...now };
    const marks = marked(state.marks, nodesOf(standing.result));
    const outcome = revise(this.library, standing, revision, { ...state, marks }, this.source, title);
    const rowIn = ({ result }: Roll) => nodesOf(result).find(({ key }) => key === revision?.key)?.landing?.row;
    if (revision && 'bonus' in revision && rowIn(outcome.roll) === rowIn(standing)) {
      throw new Fault('That lands on the same row, so nothing is spent.');
    }
    return outcome;
  }

  /** A screen can find the line by its `key`. */
  note(title: string, text: string, key?: string) {
    this.lines.push({ title, text, ...(key && { key }) });
  }

  /** Writes in the journal without beginning a step, so the dice on screen can still be overruled. */
  remark(title: string, text: string) {
    this.remarks.push({ title, text });
  }

  /** Pays for what the player spent on the roll just made, out of the points `held` before it, and gives what is left. */
  pay(points: number, held: number, name: string): number {
    if (points > held) throw new Fault(`You have no ${name} left from before this roll.`);
    if (points > 0) {
      this.note('Spent', `${countOf(points, name)} on the roll.`);
      this.aside();
    }
    return held - points;
  }

  /** Begins a scene in the journal. Call it before the step's rolls, since varied tables start afresh. */
  scene(name: string) {
    this.sceneName = name;
    this.state = { ...this.state, marks: lastingMarks(this.state.marks) };
  }

  /** Adds a person, a place or a thread to the campaign's lists. */
  pin(pin: Pin) {
    this.pins.push(pin);
  }

  /** The campaign's day, which every screen shares. */
  get day(): number {
    return dayIn(this.state.values);
  }

  set day(day: number) {
    this.set(DAY, day);
  }

  /** Ends whatever was in force when the step began, and lasts until this moment. A rest restores the heroes. */
  pass(moment: Moment) {
    if (moment === 'dawn') this.day += 1;
    this.cards = cardsAfter(moment, this.cards);
    const over = this.effects.filter((effect) => effect.ends?.includes(moment) && !this.passed.includes(effect));
    this.passed.push(...over);
    if (over.length > 0) this.note('No longer in force', `${over.map(({ title }) => title).join('; ')}.`);
  }

  value(name: string): Value {
    return valueOf(name, { ...this.state.values, ...this.library.given }, this.library.variables);
  }

  /** A count as its variable can hold it, for one roll. Past the top, a table has only one result left to give. */
  capped(name: string, count: number): Values {
    return { [name]: Math.min(count, this.library.variables[name]?.range?.max ?? count) };
  }

  set(name: string, value: Value) {
    this.state = { ...this.state, values: { ...this.state.values, [name]: value } };
  }

  /** Replaces a table's marks. With none, it erases them. */
  mark(table: string, rows: readonly string[] = []) {
    this.state = { ...this.state, marks: withMarks(this.state.marks, table, rows) };
  }
}

/** A modifier as it follows dice: " + 3", " - 1", or nothing for 0. */
export const plus = (modifier: number): string =>
  modifier ? ` ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}` : '';
