import type { Origin } from './origin.ts';

/** A table as a file reader found it: nothing parsed, everything with its line. */
export interface TableDraft {
  id: string;
  file: string;
  line: number;
  settings: Partial<Record<Setting, Written>>;
  columns?: { names: string[]; line: number };
  steps?: boolean;
  /** `file` is the id of the game's file. */
  origin?: Origin & { file: string };
  /** Its rows only stand in for ones that could not be read. */
  unread?: boolean;
  rows: RowDraft[];
}

/** Stands for a table that cannot be read, so that references to it are not reported too. */
export const standInDraft = (id: string, file: string, line = 1): TableDraft => ({
  id,
  file,
  line,
  settings: {},
  unread: true,
  rows: [{ line, cells: ['?'] }],
});

export interface Written {
  text: string;
  line: number;
}

export const SETTINGS = [
  'title',
  'about',
  'dice',
  'by',
  'column_by',
  'modifier',
  'likelihood',
  'marks',
  'read',
  'join',
] as const;
export type Setting = (typeof SETTINGS)[number];

export interface RowDraft {
  line: number;
  /** Absent in a bare list. */
  key?: string;
  weight?: string;
  cells: string[];
  shuffle?: boolean;
  pick?: boolean;
  group?: string;
  until?: string;
  ends?: { names: string[]; line: number };
  tags?: string[];
}

export interface VariableDraft {
  name: string;
  file: string;
  line: number;
  label?: string;
  default?: string;
  values?: string[];
  range?: string;
  hidden?: boolean;
}
