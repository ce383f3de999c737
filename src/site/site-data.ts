import type { Entry } from '../compendium/entry.ts';
import type { Collection } from '../library/collections.ts';
import type { Config } from '../library/config.ts';
import type { DeckFile } from '../library/decks.ts';
import type { Page } from '../library/page.ts';
import type { Table } from '../table/table.ts';
import type { Variables } from '../table/variable.ts';

/** What the integration hands to the pages. It is plain JSON. */
export interface SiteData {
  tables: Table[];
  variables: Variables;
  entries: readonly Entry[];
  /** A hash of the compiled tables and the entries. */
  version: string;
  collections: Collection[];
  /** The ids of the user's tables. */
  own: string[];
  games: { name: string; title: string; summary: string; system: string; hasGuide: boolean; tables: string[] }[];
  routes: string[];
  config: Config;
  pages: Page[];
  decks: DeckFile[];
  pdf: boolean;
  /** The routes of the only pages to build, or of the folders that hold them. */
  only?: string[];
  packageRoot: string;
  dev?: {
    /** Reloads a page that has missed an edit. */
    script: string;
    /** What keeps the last edit from being shown. */
    problems?: string;
  };
}
