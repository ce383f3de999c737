import { attempt, Fault } from '../dice/fault.ts';
import { ELEMENTS, tableOf } from '../games/6d12/dice.ts';
import { unknownTable } from '../table/check-text.ts';
import { nearestName } from '../table/problem.ts';
import type { Library } from '../table/table.ts';
import { own } from '../table/variable.ts';
import { knownValues, listIn, millimetres, trackOf, variableNamed, wholeNumber } from './sheet-values.ts';

/** Words as typed, null for a bare name, or undefined for code that only the build can work out. */
export type Attributes = Record<string, string | null | undefined>;

/** Throws a Fault that gives the fix. */
type Reader = (written: string, library: Library) => unknown;

/** The attributes that one part of a sheet may have. */
interface Signature {
  example: string;
  needs?: Record<string, Reader>;
  takes?: Record<string, Reader>;
  /** Of those that it takes, the ones that it needs when it lacks another. */
  needsUnless?: Record<string, string[]>;
  flags?: string[];
  /** Checks what no one attribute shows. */
  whole?(attributes: Attributes, library: Library): unknown;
}

const number = (min: number, max: number) => (written: string) => wholeNumber(written, min, max);
const known: Reader = (written, { variables }) => knownValues(written, variables);

function words(written: string) {
  if (listIn(written).length === 0) throw new Fault('Write some words between the quotes.');
}

const id = words;
const variable: Reader = (written, { variables }) => variableNamed(written.trim(), variables);

function shape(written: string) {
  if (!['squares', 'hexes'].includes(written)) throw new Fault('Use "squares" or "hexes".');
}

function questions(written: string, library: Library) {
  const table = library.tables.get(written);
  if (!table) throw new Fault(unknownTable(written, library));
  if (table.columns?.length !== 2) throw new Fault('Give that table two columns: a question, and what follows a yes.');
}

const SIGNATURES: Record<string, Signature> = {
  Blanks: { example: 'labels="Name, AC, HP"', needs: { labels: words }, takes: { id }, flags: ['even'] },
  Boxes: { example: 'label="Surges" count="2"', needs: { label: words, count: number(1, 200) }, takes: { id } },
  Column: { example: '' },
  Columns: { example: '', flags: ['fill'] },
  Flowchart: { example: 'id="road/choices"', needs: { id: questions }, flags: ['numbered', 'fill'] },
  Grid: {
    example: 'shape="hexes" size="1in" fill',
    takes: { shape, size: millimetres, height: millimetres },
    flags: ['fill'],
    whole(attributes) {
      if (!('fill' in attributes || 'height' in attributes)) throw new Fault('Add fill, or height="80mm".');
    },
  },
  Lines: { example: 'count="5"', needs: { count: number(1, 40) }, takes: { id }, flags: ['fill'] },
  Log: {
    example: 'columns="Day, Notes" rows="10"',
    needs: { columns: words, rows: (written) => (/^[\d\s.-]*$/.test(written) ? number(1, 40) : words)(written) },
    takes: { id, name: words },
    flags: ['numbered', 'fill'],
  },
  SixDice: {
    example: 'known="realm_crawl = no"',
    takes: { known },
    flags: ['fill'],
    whole(_, { tables }) {
      const lacking = ELEMENTS.map(tableOf).find((one) => !tables.get(one)?.columns);
      if (lacking) throw new Fault(`It reads the table "${lacking}". Give that table a column for each area.`);
    },
  },
  Table: {
    example: 'id="oracle/standard"',
    takes: { id: () => {}, split: number(1, 10), known },
    flags: ['titled', 'about', 'across', 'large', 'small', 'fill'],
  },
  Track: {
    example: 'label="Round" to="20"',
    takes: { id, label: words, variable, from: number(-999, 9999), to: number(-999, 9999), step: number(1, 9999) },
    needsUnless: { variable: ['label', 'to'] },
    whole(attributes, { variables }) {
      // Code is left to the build.
      if (!Object.values(attributes).includes(undefined)) trackOf(attributes, variables);
    },
  },
};

/** The id that a player's writing in this part is kept under, if it has one. Other parts' ids name tables. */
export const fieldIdOf = (name: string, attributes: Attributes): string | undefined =>
  own(SIGNATURES, name)?.takes?.id === id ? attributes.id?.normalize().toLowerCase() : undefined;

/** What is wrong with the attributes of one part of a sheet. */
export function partFaults(name: string, attributes: Attributes, library: Library): string[] {
  const signature = own(SIGNATURES, name);
  if (!signature) return [];
  const { example, needs = {}, needsUnless = {}, takes, flags = [], whole } = signature;
  const readers = { ...needs, ...takes };
  const names = [...Object.keys(readers), ...flags];
  const lacking = Object.entries(needsUnless).flatMap(([other, wanted]) => (other in attributes ? [] : wanted));
  const faults = [...Object.keys(needs), ...lacking]
    .filter((needed) => !(needed in attributes))
    .map((needed) => `<${name}> needs "${needed}". Write <${name} ${example} />.`);

  for (const [attribute, written] of Object.entries(attributes)) {
    const fail = (message: string) => faults.push(`<${name}> ${message}`);
    if (!names.includes(attribute)) {
      const fix = names.length > 0 ? `It takes: ${names.join(', ')}.` : 'Remove it.';
      fail(`has no "${attribute}". ${nearestName(attribute, names, fix)}`);
    } else if (flags.includes(attribute)) {
      if (typeof written === 'string')
        fail(`cannot have ${attribute}="${written}". Write ${attribute} alone, or leave it out.`);
    } else if (written === null) fail(`has no value for "${attribute}". Write ${attribute}="…".`);
    else if (written !== undefined) {
      attempt(
        () => readers[attribute]!(written, library),
        (fix) => fail(`cannot have ${attribute}="${written}". ${fix}`),
      );
    }
  }
  if (faults.length > 0) return faults;
  attempt(
    () => whole?.(attributes, library),
    (fix) => faults.push(`<${name}> cannot be drawn. ${fix}`),
  );
  return faults;
}
