import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { close, createIndex } from 'pagefind';

/** Not Pagefind's usual folder, which another integration may want. */
export const SEARCH_INDEX = 'search-index';

/** A table on a sheet is found on its own page. */
const UNSEARCHED = ['.sheet [data-table]'];

/** Indexes the built pages for search. */
export async function indexSite(site: string) {
  try {
    const { index, errors } = await createIndex({ excludeSelectors: UNSEARCHED });
    if (index)
      errors.push(...(await index.addDirectory({ path: site, glob: '{play,rules,sheets,tables}/**/*.html' })).errors);
    if (index) errors.push(...(await index.writeFiles({ outputPath: join(site, SEARCH_INDEX) })).errors);
    if (errors.length > 0) throw new Error(`The search index failed: ${errors.join('; ')}`);
  } finally {
    await close();
  }
}

/** Pagefind always writes its engine for the languages that it cannot stem. This names it, if the site has none. */
export function spareEngine(site: string): string | undefined {
  const entry = join(site, SEARCH_INDEX, 'pagefind-entry.json');
  if (!existsSync(entry)) return undefined;
  const languages = Object.values<{ wasm: string | null }>(JSON.parse(readFileSync(entry, 'utf8')).languages);
  return languages.every(({ wasm }) => wasm) ? `${SEARCH_INDEX}/wasm.unknown.pagefind` : undefined;
}
