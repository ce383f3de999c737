import type { ListedEntry } from '../../../app/search/entries.ts';
import { entryRoute } from '../../../compendium/routes.ts';
import { blockOf } from '../../../compendium/wording.ts';
import { compendium } from '../../data.ts';

export function GET() {
  const listed = compendium.entries.map((entry): ListedEntry => {
    const { kind, name, aliases } = entry;
    return { kind, names: [name, ...aliases], route: entryRoute(entry), what: blockOf(entry, compendium).what };
  });
  return new Response(JSON.stringify(listed));
}
