// Tables for one evening on paper. They lead only to one another, and come with every entry that they name.
import type { Compendium, Entry } from '../../compendium/entry.ts';
import { withAllNamed } from '../../compendium/leads-to.ts';
import { NameFinder } from '../../compendium/named.ts';
import { die } from '../../dice/formula.ts';
import type { Dice } from '../../dice/source.ts';
import { rollAside } from '../../roll/aside.ts';
import type { Offer, Piece } from '../../roll/result.ts';
import { onTable, type Request } from '../../roll/roll.ts';
import { dropStop } from '../../roll/sentence.ts';
import type { Live, Reference, Text } from '../../table/part.ts';
import { referenceWords } from '../../table/phrases.ts';
import { rangeLabel } from '../../table/range.ts';
import type { Library, Row, Table } from '../../table/table.ts';
import type { Values } from '../../table/variable.ts';
import { partsIn } from '../../table/walk.ts';
import { tableIn } from '../reading.ts';
import { resultText } from './result-text.ts';
import { workedOut } from './worked-out.ts';

/** A few results of a long table, which are printed in its place. */
export interface Draw {
  id: string;
  /** The sides of the die that picks one. Each result of a d100 takes two faces. */
  sides: number;
  title?: string;
  about?: string;
  /** What to roll for each, if not the table of that id. */
  request?: Request;
  /** How many monsters, spells and items its results may add between them. */
  entries?: number;
}

export interface HandoutOrder {
  values: Values;
  /** The tables that keep all their rows. */
  whole: string[];
  draws: Draw[];
  /** By id, the table to use in place of another. */
  standIns: Record<string, string>;
  /** Entries that are wanted whatever the tables say, and other words whose names must be explained. */
  entries: Entry[];
  words: string[];
}

export interface Handout {
  tables: Table[];
  entries: Entry[];
}

/** A result as it would be printed, and what it would cost. */
interface Candidate {
  text: Text;
  headline: string;
  entries: Entry[];
  /** It leads further than can be followed on paper. */
  leadsOff: boolean;
}

const TRIES = 30;
const ENTRIES_IN_A_ROW = 2;

const finders = new WeakMap<Compendium, NameFinder>();

function finderFor(compendium: Compendium): NameFinder {
  if (!finders.has(compendium)) finders.set(compendium, new NameFinder(compendium));
  return finders.get(compendium)!;
}

/** A condition is a few lines, and most are held anyway. */
const takesRoom = ({ kind }: Entry) => kind !== 'condition';

/** Whether a row opens with its name, in bold. */
const isNamed = ([first]: Text) => typeof first === 'object' && first.kind === 'bold';

class Maker {
  private readonly entries = new Set<Entry>();

  constructor(
    private readonly order: HandoutOrder,
    private readonly library: Library,
    private readonly compendium: Compendium,
    private readonly dice: Dice,
  ) {}

  handout(): Handout {
    const { order, library } = this;
    this.keep([...withAllNamed(order.entries, this.compendium), ...order.words.flatMap((one) => this.namedIn([one]))]);
    const whole = order.whole.map((id) => this.settledTable(tableIn(library, id)));
    const drawn = order.draws.map((draw) => this.drawnTable(draw));
    return { tables: [...whole, ...drawn], entries: [...this.entries] };
  }

  private keep(entries: Entry[]) {
    for (const entry of entries) this.entries.add(entry);
  }

  /** Those that are not held yet. */
  private namedIn(text: Text): Entry[] {
    const named = withAllNamed(finderFor(this.compendium).entriesIn(text), this.compendium);
    return [...named].filter((entry) => !this.entries.has(entry));
  }

  /** The same reference to a table of the handout, if one can take it. Drawn results take no modifier or value. */
  private held(reference: Reference): Reference | undefined {
    const { whole, draws, standIns } = this.order;
    const table = standIns[reference.table] ?? reference.table;
    const { modifier, dice, column, without } = reference;
    const given = reference.given?.filter(({ name }) => !(name in this.order.values));
    const isPlain = [modifier, dice, column, without].every((one) => one === undefined) && !reference.given?.length;
    if (!whole.includes(table) && !(isPlain && draws.some(({ id }) => id === table))) return undefined;
    const held = { ...reference, table, given };
    return { ...held, label: referenceWords(held, this.library) };
  }

  private rolled(request: Request) {
    return rollAside(this.library, request, this.order.values, this.dice).result;
  }

  /** A link to a table that is not held is rolled now, and its result follows it in brackets. */
  private candidate(request: Request, isOpened: boolean): Candidate {
    let leadsOff = false;
    const follow = ({ label, part, given }: Offer, depth: number): Text => {
      const held = this.held(part as Reference);
      if (held) return [{ ...held, label: (part as Reference).label ? label : held.label, stance: undefined }];
      leadsOff ||= depth > Number(isOpened);
      if (depth > 2) return [label];
      const { pieces } = this.rolled({ part, given });
      dropStop(pieces);
      const text = textFor(pieces, depth + 1);
      return isOpened && depth === 0 ? text : [`${label} (`, ...text, ')'];
    };
    const textFor = (pieces: Piece[], depth: number) => resultText(pieces, (link) => follow(link, depth));
    const text = textFor(this.rolled(request).pieces, 0);
    const headline = JSON.stringify(isNamed(text) ? text[0] : text);
    return { text, headline, entries: this.namedIn(text), leadsOff };
  }

  /** The first result that is new, can be played from these pages and adds few entries, or else the nearest to that. */
  private best(request: Request, allowed: number, taken: Candidate[] = [], isOpened = false): Candidate {
    const faultsOf = ({ headline, entries, leadsOff }: Candidate) =>
      Math.max(0, entries.filter(takesRoom).length - allowed) +
      100 * Number(leadsOff) +
      50 * taken.filter((one) => one.headline === headline).length;
    let best = this.candidate(request, isOpened);
    for (let tries = 1; tries < TRIES && faultsOf(best) > 0; tries++) {
      const next = this.candidate(request, isOpened);
      if (faultsOf(next) < faultsOf(best)) best = next;
    }
    this.keep(best.entries);
    return best;
  }

  private drawnTable({ id, sides, title, about, request, entries = 0 }: Draw): Table {
    const faces = sides === 100 ? 2 : 1;
    const taken: Candidate[] = [];
    while (taken.length < sides / faces) {
      const left = entries - taken.flatMap((one) => one.entries).filter(takesRoom).length;
      taken.push(this.best(request ?? onTable(id), Math.max(0, left), taken, Boolean(request)));
    }
    const rows = taken.map(({ text }, at): Row => {
      const range = { min: at * faces + 1, max: (at + 1) * faces };
      return { label: rangeLabel(range), range, line: 0, cells: [text] };
    });
    return {
      id,
      title: title ?? tableIn(this.library, id).title,
      about: about ? [about] : undefined,
      kind: 'rolled',
      by: die(sides),
      rows,
    };
  }

  /** Nothing, if the part leads only to tables that are held. */
  private rolledNow(part: Live): Text | undefined {
    if (partsIn([part]).every((one) => one.kind !== 'reference' || this.held(one))) return undefined;
    const { text } = this.best({ part }, ENTRIES_IN_A_ROW);
    return part.stance === 'alone' ? [...text, '.'] : text;
  }

  /** With its figures worked out for the party. */
  private settledTable(table: Table): Table {
    const settle = (text: Text) => {
      const parts = workedOut(
        text,
        this.order.values,
        this.library.variables,
        (part) => this.rolledNow(part) ?? (part.kind === 'reference' ? [this.held(part)!] : undefined),
      );
      // The Berserker of the Monster roll is no monster.
      this.keep(this.namedIn(parts.slice(Number(isNamed(parts)))));
      return parts;
    };
    const rows = table.rows.map((row) => ({ ...row, cells: row.cells.map(settle) }));
    return { ...table, rows, about: table.about && settle(table.about) };
  }
}

export const handoutOf = (order: HandoutOrder, library: Library, compendium: Compendium, dice: Dice): Handout =>
  new Maker(order, library, compendium, dice).handout();
