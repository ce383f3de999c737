import { die } from '../../dice/formula.ts';
import { notation } from '../../dice/notation.ts';
import { titleFromId } from '../../table/compile.ts';
import { creditLine } from '../../table/origin.ts';
import { rangeLabel } from '../../table/range.ts';
import { namesFor } from './datasworn-names.ts';
import { creditAt, originOf } from './datasworn-origin.ts';
import { furtherRolls, nameIn, phraseIn } from './datasworn-text.ts';
import { diceOf } from '../formulas.ts';
import { quoted, type Found, type FoundRow, type Log } from '../found.ts';
import { headlined } from './headline.ts';
import { fieldsOf, lineAt, lineOf, listIn, placesIn, rangeIn, textIn, wayTo, type Json, type Place } from './json.ts';
import { keyText, rangeOf } from '../keys.ts';
import { joined, type Phrase } from '../phrase.ts';

type Body = Pick<Found, 'dice' | 'columns' | 'rows' | 'about'>;

const TEXTS = ['text', 'text2', 'text3'];

/** A row has its range on itself in 0.0.10, and under `roll` in 0.1. */
function rollOf(row: unknown) {
  const { min, max } = fieldsOf(fieldsOf(row).roll ?? row);
  return rangeIn([min, max]);
}

const isOracle = (object: Json) =>
  Array.isArray(object.rows) && ('oracle_type' in object || ('dice' in object && object.rows.some(rollOf)));

const isTruth = (object: Json) => listIn(object.options).some(rollOf);

/** An oracle, or in a whole package any other list of ranges: a truth, a card's features, a site's denizens. */
export function isRollable(value: Place['value'], key: string, inPackage: boolean): boolean {
  if (!Array.isArray(value)) return isOracle(value) || (inPackage && isTruth(value));
  return inPackage && key !== 'rows' && key !== 'options' && value.some(rollOf);
}

function rowOf(row: Json, cells: Phrase[]): FoundRow {
  const range = rollOf(row);
  return { line: lineOf(row), ...(range ? { key: keyText(range) } : { pick: true }), cells };
}

function diceIn(table: Json): string {
  const dice = textIn(table.dice) || '1d100';
  return diceOf(dice) ?? dice;
}

function textRows(entries: Json[], own: string, labels: Json = {}): Body {
  const texts = TEXTS.filter((field) => field === 'text' || entries.some((row) => textIn(row[field])));
  const rows = entries.map((row) => {
    const written = texts.map((field) => textIn(fieldsOf(row.template)[field]) || textIn(row[field]));
    const [first = [], ...rest] = written.map(phraseIn);
    return rowOf(row, [joined([first, ...furtherRolls(row, own, written.join())]), ...rest]);
  });
  const columns = texts.map((field, at) => textIn(labels[field]) || `Column ${at + 1}`);
  return { rows, columns: texts.length > 1 ? columns : undefined };
}

function oracleBody(oracle: Json, own: string): Body {
  return {
    ...textRows(listIn(oracle.rows).map(fieldsOf), own, fieldsOf(oracle.column_labels)),
    dice: diceIn(oracle),
    about: joined([oracle.summary, fieldsOf(oracle.match).text].map((text) => phraseIn(textIn(text)))),
  };
}

/** `rollsIn` gives a roll for each table inside an option. */
function truthBody(truth: Json, rollsIn: (option: Json) => Phrase[]): Body {
  const options = listIn(truth.options).map(fieldsOf);
  const quests = options.some((option) => textIn(option.quest_starter));
  const rows = options.map((option) => {
    const rolls = rollsIn(option);
    const description = textIn(option.description);
    const told = rolls.length > 0 ? description.replace(/\{\{table[:>][^{}]*\}\}/g, '') : description;
    const text = joined([headlined(phraseIn(textIn(option.summary)), phraseIn(told)), ...rolls]);
    return rowOf(option, quests ? [text, phraseIn(textIn(option.quest_starter))] : [text]);
  });
  return { dice: diceIn(truth), columns: quests ? ['Truth', 'Quest starter'] : undefined, rows };
}

function denizensBody(denizens: Json[], npcs: Map<string, string>): Body {
  const rows = denizens.map((denizen) => {
    const [name, npc] = [textIn(denizen.name), textIn(denizen.npc)];
    const kind = npc && (npcs.get(npc) ?? titleFromId(npc));
    // A blank in the matrix is for the player to fill.
    const words = name && kind ? `${name} (${kind})` : name || kind || 'Your choice';
    return rowOf(denizen, [[{ words }], [{ words: nameIn(textIn(denizen.frequency)) }]]);
  });
  return { dice: '1d100', columns: ['Denizen', 'Frequency'], rows };
}

/** A theme's or a domain's card holds one stretch of a d100. It keeps its numbers, so that a d100 can be looked up. */
function cardBody(entries: Json[], own: string): Body {
  const ranges = entries.flatMap((row) => rollOf(row) ?? []);
  const span = ranges.reduce((a, b) => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) }));
  const sides = notation(die(span.max - span.min + 1));
  const part = `These rows take ${rangeLabel(span)} of a d100. Roll here when the d100 falls there, or look it up.`;
  return {
    ...textRows(entries, own),
    dice: span.min === 1 ? sides : `${sides} + ${span.min - 1}`,
    about: sides === 'd100' ? [] : [{ words: part }],
  };
}

/** The first row that does not start where the one above ends. */
const outOfStep = (rows: FoundRow[]) =>
  rows
    .filter((row) => !row.pick)
    .find((row, at, all) => at > 0 && rangeOf(row.key)?.min !== (rangeOf(all[at - 1]!.key)?.max ?? 0) + 1);

/** Reads each of a file's rollable things, in Datasworn 0.0.10 or 0.1. Credit goes with it, as its licence asks. */
export function dataswornReader(root: unknown, places: Place[]): (place: Place, log: Log) => Found[] {
  const names = namesFor(places);
  const npcs = new Map(
    placesIn(fieldsOf(root).npcs, (value) => '_id' in value && 'name' in value)
      .map(({ value }) => fieldsOf(value))
      .map((npc) => [textIn(npc._id), textIn(npc.name)]),
  );
  // In 0.0.10 a table inside a truth has no `_id`.
  const nameOf = (place: Place) => textIn(fieldsOf(place.value)._id) || `datasworn:${names.get(place)!.id ?? ''}`;
  const rolls = new Map<unknown, Phrase[]>();
  for (const place of places) {
    const option = wayTo(place).findLast(({ above }) => above?.key === 'options')?.value;
    const roll = [{ words: `(${names.get(place)!.title})`, mention: { name: nameOf(place), unlabelled: true } }];
    if (option) rolls.set(option, [...(rolls.get(option) ?? []), roll]);
  }

  function bodyOf(place: Place): Body | undefined {
    const { value, key } = place;
    if (!Array.isArray(value)) {
      return isOracle(value) ? oracleBody(value, nameOf(place)) : truthBody(value, (option) => rolls.get(option) ?? []);
    }
    const entries = value.map(fieldsOf);
    if (key === 'denizens') return denizensBody(entries, npcs);
    return entries.every((row) => 'text' in row) ? cardBody(entries, nameOf(place)) : undefined;
  }

  return (place, { notice }) => {
    const [line, { id, title }, body] = [lineAt(place), names.get(place)!, bodyOf(place)];
    if (!body) {
      notice(line, `${quoted(title)} has ranges, but not the rows of a table that Rollbook knows. It is left out.`);
      return [];
    }
    // Truths are mostly chosen, so a slip in their ranges gets published. It must not cost the game its oracles.
    const slip = isOracle(fieldsOf(place.value)) ? undefined : outOfStep(body.rows);
    if (slip) {
      notice(
        slip.line,
        `${quoted(title)} is left out: its row ${slip.key} does not follow the one above. Mend the range to roll it.`,
      );
      return [];
    }
    const file = fieldsOf(root);
    const about = joined([body.about ?? [], [{ words: creditLine(creditAt(place, file)) }]]);
    const origin = 'datasworn_version' in file ? originOf(place, file) : undefined;
    const shown = title || nameIn(textIn(fieldsOf(place.value)._id));
    return [{ ...body, line, id, title: shown, about, origin, names: [nameOf(place)] }];
  };
}
