/** Set by the build, before it loads the compiled pages. */
declare var ROLLBOOK_SITE: import('./data.ts').Site;
