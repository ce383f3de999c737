import type { Library, Table } from '../../table/table.ts';
import type { Values } from '../../table/variable.ts';

/** A handout's tables, which cite one another by number: a browser cannot tell what page anything will fall on. */
export class Numbered {
  /** A reference is followed by its table's title, so here that is the number. */
  readonly citing: Library;

  constructor(
    readonly tables: Table[],
    variables: Library['variables'],
    readonly known: Values,
  ) {
    this.citing = { tables: new Map(tables.map((one) => [one.id, { ...one, title: this.cite(one.id) }])), variables };
  }

  numberOf = (id: string): number => 1 + this.tables.findIndex((table) => table.id === id);

  cite = (id: string): string => `table\u00a0${this.numberOf(id)}`;

  get = (id: string): Table | undefined => this.tables.find((table) => table.id === id);
}
