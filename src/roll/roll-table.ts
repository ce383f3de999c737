import { Fault } from '../dice/fault.ts';
import { hasDice, loneVariable, type Formula } from '../dice/formula.ts';
import { settled } from '../dice/settle.ts';
import { replayedDice } from '../dice/source.ts';
import { indexFor } from '../table/landing.ts';
import type { Reference, Text } from '../table/part.ts';
import { canBeMarked, columnIndex, markOf, type Key, type Row, type Table } from '../table/table.ts';
import { capitalised, isFinished, named, referenceWords, untilWords } from '../table/phrases.ts';
import { land, landingOn, type Attempt, type Landed } from './land.ts';
import { textOf, type Bonus, type Offer, type Piece, type Result } from './result.ts';
import { rollText, type TableParts } from './roll-text.ts';
import { below, type Place, type Run } from './run.ts';
import { closeSentence, dropStop, listed, openSentence } from './sentence.ts';
import { marked, marksOn } from './state.ts';

// Past these a reference waits for a tap, so a chain that might run on always stops.
const DEEPEST = 20;
const MOST_NODES = 1000;
const MOST_TIMES = 100;

/** One call on one table. */
class TableCall {
  constructor(
    private readonly run: Run,
    private readonly table: Table,
    private readonly call: Reference,
    private readonly taken?: Set<number>,
  ) {}

  result(place: Place): Result {
    const { run, table, call } = this;
    const node = Object.assign(run.node(place, table.title), { table: table.id });
    const only = call.column === undefined ? undefined : columnIndex(table, call.column);
    if (table.kind === 'steps') {
      const steps = [...table.rows.entries()].filter(([at]) => (call.row ?? at) === at);
      node.pieces = this.fields(
        steps.map(([at, row]) => [row.label, this.text(row.cells[0]!, below(place, at))]),
        place,
      );
    } else if (table.apart && only === undefined && call.row === undefined) {
      node.pieces = this.columns(place, (column, at) => [this.columnResult(column, at)]);
    } else this.readRow(node, place, only);
    return node;
  }

  private columnResult(column: number, place: Place): Result {
    const label = this.table.columns![column]!.label;
    const node = Object.assign(this.run.node(place, label), { table: this.table.id });
    this.readRow(node, { ...place, purpose: `${place.purpose}: ${label}` }, column);
    return node;
  }

  private readRow(node: Result, place: Place, only?: number) {
    const { table } = this;
    const row = this.row(node, place, only);
    const inRow = below(place, `r${node.landing!.row}`);
    const column = only ?? (table.columnBy === undefined || row.pick ? undefined : this.column(node, inRow));
    if (column !== undefined) node.column = column;
    const cell = (at: number, where: Place) => this.text(row.cells[at] ?? [], where);
    if (column !== undefined || (row.cells.length === 1 && (row.pick || !table.join))) {
      node.pieces.push(...cell(column ?? 0, below(inRow, `c${column ?? 0}`)));
    } else node.pieces = this.columns(inRow, cell);
    if (row.tags) node.tags = row.tags;
    if (row.until) {
      closeSentence(node.pieces);
      node.pieces.push({ kind: 'italic', pieces: [untilWords(row)] });
      node.until = row.until;
      if (row.ends) node.ends = row.ends;
    }
  }

  private row(node: Result, place: Place, column?: number): Row {
    const { run, table, call } = this;
    const kept = run.kept.get(node.key);
    const same = kept?.table === table.id && table.rows[kept.landing?.row ?? -1]?.label === kept.landing?.key;
    const earlier = same && kept.landing ? kept : undefined;
    const wasChosen = table.kind === 'rolled' && earlier?.landing!.total === undefined;
    const amendment = run.amendment?.key === node.key ? run.amendment : undefined;
    if (amendment && 'row' in amendment) this.take(node, this.chosen(amendment.row, place, column));
    else if (earlier && !amendment && (table.marks || this.taken || wasChosen)) {
      // The same dice could now land elsewhere. Its marks are made already, unless it is in the amended branch.
      Object.assign(node, { landing: earlier.landing, throws: earlier.throws, working: earlier.working });
      if (run.amendment && node.key.startsWith(run.amendment.key)) run.marks = marked(run.marks, [node]);
    } else if (call.row !== undefined && !earlier?.landing!.shuffled)
      this.take(node, this.chosen(call.row, place, column));
    else if (table.kind === 'lookup') node.landing = landingOn(table, this.index(table.rows, table.by!, node, place));
    else this.take(node, this.rolled(place, column, earlier, amendment?.bonus));
    this.taken?.add(node.landing!.row);
    return table.rows[node.landing!.row]!;
  }

  private rolled(place: Place, column?: number, earlier?: Result, more?: Bonus): Landed {
    const bonuses = [...(earlier?.landing?.bonuses ?? [])];
    if (more) {
      const { roll = 0, skip = 0, points = 0 } = bonuses.pop() ?? {};
      bonuses.push({
        roll: roll + (more.roll ?? 0),
        skip: skip + (more.skip ?? 0),
        points: points + (more.points ?? 0),
      });
    }
    const dice = replayedDice(earlier?.throws ?? [], this.run.dice);
    return this.land(place, { dice, column, bonuses, shuffled: earlier?.landing?.shuffled });
  }

  private land(place: Place, attempt: Pick<Attempt, 'dice' | 'column' | 'bonuses' | 'shuffled'>): Landed {
    const { run, table, call, taken } = this;
    return land(table, {
      ...attempt,
      lookup: run.lookup(place),
      purpose: place.purpose,
      marks: marksOn(run.marks, table.id),
      modifier: call.modifier,
      by: call.dice,
      taken,
    });
  }

  private chosen(index: number, place: Place, column?: number): Landed {
    const { run, table } = this;
    const [row, marks] = [table.rows[index], marksOn(run.marks, table.id)];
    if (!row) throw new Fault(`${table.title} no longer has that row. Choose another.`);
    if (row.shuffle) return this.land(place, { dice: run.dice, column, shuffled: row.label });
    const mark = canBeMarked(table, row) && !marks.includes(markOf(row, table)) ? markOf(row, table) : undefined;
    return {
      landing: { ...landingOn(table, index), marked: mark },
      throws: [],
      working: ['Chosen, not rolled'],
    };
  }

  private take(node: Result, landed: Landed) {
    Object.assign(node, landed);
    this.run.marks = marked(this.run.marks, [node]);
  }

  private index(keys: Key[], by: Formula, node: Result, place: Place): number {
    const value = this.run.work(by, node, place);
    const index = indexFor(keys, value);
    const name = capitalised(named(by, this.run.library));
    if (index < 0) throw new Fault(`${this.table.title} has nothing for "${value}". Choose another ${name}.`);
    if (loneVariable(by))
      node.working = [...node.working.filter((line) => !line.startsWith(`${name}: `)), `${name}: ${value}`];
    return index;
  }

  /** A rolled second axis is a node of its own, so that it can be rerolled alone. */
  private column(node: Result, place: Place): number {
    const { columnBy, columns } = this.table;
    if (!hasDice(columnBy!)) return this.index(columns!, columnBy!, node, place);
    const axis = this.run.node(below(place, 'axis'), 'Column');
    node.pieces.push(axis);
    return this.index(columns!, columnBy!, axis, { ...place, purpose: `${place.purpose}: column` });
  }

  private columns(place: Place, cell: (column: number, place: Place) => Piece[]): Piece[] {
    const { table, call } = this;
    const dropped = new Set(call.without?.map((name) => columnIndex(table, name)));
    if (table.join) {
      return this.text(table.join, below(place, 'join'), (column, at) => (dropped.has(column) ? [] : cell(column, at)));
    }
    const wanted = [...table.columns!.entries()].filter(([at]) => !dropped.has(at));
    return this.fields(
      wanted.map(([at, { label }]) => [at === 0 ? '' : label, cell(at, below(place, `c${at}`))]),
      place,
    );
  }

  private fields(fields: [label: string, pieces: Piece[]][], { inline }: Place): Piece[] {
    const pieces: Piece[] = [];
    for (const [label, words] of fields) {
      // A field that came to nothing keeps its dice, so that they can be seen and rerolled.
      if (!textOf({ pieces: words })) pieces.push(...words);
      else if (inline) {
        dropStop(words);
        pieces.push(...(textOf({ pieces }) ? [`; ${label.toLowerCase()}: `] : []), ...words);
      } else {
        openSentence(words);
        pieces.push({ kind: 'field', label, pieces: words });
      }
    }
    return pieces;
  }

  private text(text: Text, place: Place, cell?: (column: number, place: Place) => Piece[]): Piece[] {
    const tableParts: TableParts = (part, at) => {
      if (part.kind === 'reference') return rollReference(this.run, part, at);
      const pieces = cell!(part.column, at);
      const [only] = pieces;
      if (pieces.length === 1 && typeof only === 'object' && only.kind === 'result' && only.key === at.key) return only;
      return Object.assign(this.run.node(at, ''), { pieces });
    };
    return rollText(this.run, text, { ...place, given: { ...place.given } }, tableParts);
  }
}

function offerOf(run: Run, reference: Reference, place: Place): Offer {
  const settle = (formula?: Formula) => (formula === undefined ? undefined : settled(formula, run.lookup(place)));
  const part = { ...reference, times: settle(reference.times), modifier: settle(reference.modifier), waits: false };
  return { kind: 'offer', label: referenceWords(part, run.library), part, given: { ...place.given } };
}

export function rollReference(run: Run, call: Reference, from: Place): Result | Offer {
  if (call.waits || from.depth >= DEEPEST || run.nodes >= MOST_NODES) return offerOf(run, call, from);
  const found = run.library.tables.get(call.table);
  if (!found) throw new Fault(`There is no table "${call.table}" any more. Roll on another.`);
  const table: Table = found.isVaried && run.library.avoidsRepeats ? { ...found, marks: 'reroll' } : found;

  const node = run.node(from, table.title);
  const place = { ...from, depth: from.depth + 1, purpose: table.title, given: { ...from.given } };
  for (const assignment of call.given ?? []) {
    place.given[assignment.name] = run.fitted(assignment.name, run.assign(assignment, node, from));
  }
  if (call.times === undefined && node.throws.length === 0) return new TableCall(run, table, call).result(place);

  const times = Number(run.work(call.times ?? 1, node, { ...from, purpose: `How many rolls on ${table.title}` }));
  if (times > MOST_TIMES)
    throw new Fault(`${times} rolls on ${table.title} is too many. Ask for ${MOST_TIMES} at most.`);
  const places = Array.from({ length: Math.max(0, times) }, (_, at) => below(place, `n${at}`));
  const keptRows = places.flatMap(({ key }) => run.kept.get(key)?.landing?.row ?? []);
  const taken = call.different ? new Set(keptRows) : undefined;
  const results = places.map((at) => new TableCall(run, table, call, taken).result(at));
  // Phrases make one list; sentences each stand alone.
  const runOn =
    place.inline || results.every((result) => /^\p{Ll}/u.test(textOf(result)) && !isFinished(textOf(result)));
  for (const result of results) {
    if (runOn) dropStop(result.pieces);
    else {
      result.alone = true;
      openSentence(result.pieces);
      closeSentence(result.pieces);
    }
  }
  if (results.length === 0) node.pieces = ['nothing'];
  else node.pieces = runOn ? listed(results) : results.flatMap((result) => [result, ' ']);
  return node;
}
