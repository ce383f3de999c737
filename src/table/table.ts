import type { Formula } from '../dice/formula.ts';
import type { Moment } from './moment.ts';
import type { Names } from './names.ts';
import type { TableNeeds } from './needs.ts';
import type { Text } from './part.ts';
import type { Range } from './range.ts';
import type { Variables } from './variable.ts';

/** What leads to a row or a column: a range of numbers, or any of some words. */
export interface Key {
  label: string;
  range?: Range;
  words?: string[];
}

export interface Row extends Key {
  line: number;
  cells: Text[];
  /** The face that takes this row before any modifier is read. */
  natural?: number;
  /** Erases the table's marks and rolls again. Never marked itself. */
  shuffle?: boolean;
  /** On a varied table, it may come up again. */
  recurs?: true;
  /** Never rolled: the player chooses it. */
  pick?: boolean;
  /** A heading that stands above this row. */
  group?: string;
  /** When the row's effect ends. */
  until?: string;
  /** The moments of play that `until` names. */
  ends?: Moment[];
  /** Unprinted hints for play screens. */
  tags?: string[];
  /** Its bold or opening words, where a game reads them. */
  name?: string;
  /** The columns in which it only says "Nothing", where a game reads that. */
  nothing?: number[];
}

export interface Table {
  id: string;
  title: string;
  about?: Text;
  /** Rolled with dice, looked up by a variable, or a run of steps that all happen. */
  kind: 'rolled' | 'lookup' | 'steps';
  /** The dice of a rolled table, or what a look-up goes by. */
  by?: Formula;
  modifier?: Formula;
  /** The id of a look-up whose rows are offered as modifiers. */
  likelihood?: string;
  marks?: 'skip' | 'reroll';
  /** It avoids the rows that it has given in this scene. */
  isVaried?: true;
  columns?: Key[];
  /** Each column takes its own roll. */
  apart?: boolean;
  /** The second axis: it picks one column. */
  columnBy?: Formula;
  /** Makes one phrase of the columns. */
  join?: Text;
  rows: Row[];
  /** What each game that reads it needs of it, and so of any replacement. */
  gameNeeds?: readonly TableNeeds[];
  /** The entries of the compendium that its words name. */
  names?: Names;
}

export interface Library {
  tables: ReadonlyMap<string, Table>;
  variables: Variables;
  /** The ids of tables that exist but are turned off, each with the way to turn it on. */
  leftOut?: ReadonlyMap<string, string>;
  /** There are scenes, and the dice are not real ones, so varied tables avoid repeats. */
  avoidsRepeats?: boolean;
}

/** It opens a mark that lasts only for the scene. */
export const SCENE_MARK = 'scene ';

/** A mark is stored under its row's range, so it outlives a change of words. */
export const markOf = (row: Row, table?: Table): string => (table?.isVaried ? SCENE_MARK : '') + row.label;

export const canBeMarked = (table: Table, row: Row): boolean => Boolean(table.marks) && !row.shuffle && !row.recurs;

export const isBlank = (row: Row, column: number): boolean => !row.cells[column]?.length;

/** The rows, other than picks, that have something in a column. */
export const filledRows = ({ rows }: Table, column: number): number[] =>
  rows.flatMap((row, at) => (row.pick || isBlank(row, column) ? [] : at));

export const columnIndex = (table: Table, name: string): number =>
  table.columns?.findIndex((column) => column.label.toLowerCase() === name.toLowerCase()) ?? -1;

export const hasBlanksIn = ({ rows }: Table, column: number): boolean =>
  rows.some((row) => !row.pick && isBlank(row, column));
