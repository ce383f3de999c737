/** A rules page, a sheet from `content/sheets/`, or a section of the credits from `content/credits/`. */
export interface Page {
  /** Its path inside `content/`. */
  name: string;
  kind: 'rules' | 'sheet' | 'credit';
  /** The folder that it lies in; for a sheet, the main system that it serves. */
  system: string;
  /** The systems whose packs hold a sheet. */
  packs: string[];
  slug: string;
  route: string;
  title: string;
  summary: string;
  order: number;
  /** The name of the picture that it has on paper. */
  picture?: string;
  /** Some of its own words run right to left. */
  hasRightToLeft?: boolean;
  anchors: string[];
  /** The ids of the tables that it embeds or links to. */
  tables: string[];
  /** Of those, the ones that it embeds. */
  embeds: string[];
  /** The parts of a sheet that show tables, in any form. One with no `id` is the chart of the six dice. */
  shows: { id?: string; known?: string }[];
}
