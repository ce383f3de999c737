/** A hash of the compiled tables, set when the site is built. */
declare const TABLES_VERSION: string;
