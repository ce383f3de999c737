// A first draft of the pin for a result, which the player then corrects.
import { asName, headlineOf } from '../../play/reading.ts';
import type { Pin } from '../../play/told.ts';
import { textOf, type Piece } from '../../roll/result.ts';
import type { Line } from '../../roll/roll.ts';

const PEOPLE = /^(people\/(?!rumour|answer|reaction)|settlement\/citizen|villain\/(name|whole)|known\/person)/;
const PLACES =
  /^(lair\/|castle\/|cavern\/|dungeon\/|wilderness\/settlement|known\/place|settlement\/(name|whole|landmark|shop|merchant))/;

/** Columns and steps with these names, in any table, fill a person's lines. */
const FIELDS: Record<string, 'name' | 'job' | 'want' | 'secret'> = {
  name: 'name',
  job: 'job',
  trade: 'job',
  want: 'want',
  motivation: 'want',
  secret: 'secret',
  flaw: 'secret',
};

const LONGEST_NAME = 48;

type Field = Extract<Piece, { kind: 'field' }>;

const fieldsIn = (pieces: Piece[]) =>
  pieces.filter((piece): piece is Field => typeof piece === 'object' && piece.kind === 'field');

/** `firstColumn` is the name of its table's first, which a result leaves unsaid. */
export function pinFor({ title, text, roll }: Line, firstColumn = ''): Pin {
  const { table = '', pieces = [], label } = roll?.result ?? {};
  const fields = fieldsIn(pieces).map((field) => ({ field, line: FIELDS[(field.label || firstColumn).toLowerCase()] }));
  const lines = Object.fromEntries(fields.flatMap(({ field, line }) => (line ? [[line, asName(textOf(field))]] : [])));
  const kind = PEOPLE.test(table) || lines.job || lines.want ? 'person' : PLACES.test(table) ? 'place' : 'thread';
  if (fields.length > 0 && (lines.name || kind === 'person')) {
    const notes = textOf({ pieces: fields.flatMap(({ field, line }) => (line ? [] : field)) });
    return { name: '', ...lines, kind, notes, ...(lines.job && { job: lines.job.toLowerCase() }) };
  }
  if (text.length <= LONGEST_NAME && roll && title === label) return { kind, name: asName(text) };
  const headline = roll && headlineOf(roll.result);
  const opening = asName(text.split(/(?<=[.!?]) /)[0]!);
  const name = headline && headline !== label ? headline : opening.length <= 2 * LONGEST_NAME ? opening : title;
  return { kind, name, notes: asName(text) === name ? undefined : text };
}
