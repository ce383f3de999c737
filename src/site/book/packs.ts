import { printables, type Printable } from '../../library/paper.ts';
import { games, library, rules, sheets, systems } from '../data.ts';
import { planPack, type PackPlan } from './pack-plan.ts';

export const packs = printables([...rules, ...sheets]).filter(({ kind }) => kind === 'pack');

const plans = new Map<string, PackPlan>();

export function planOfPack({ system, sheets: bound }: Printable): PackPlan {
  if (!plans.has(system)) {
    const pages = systems.find(({ front }) => front.system === system)?.pages ?? [];
    const rolled = games.flatMap((game) => (game.system === system ? game.tables : []));
    plans.set(system, planPack({ system, sheets: bound, rules: pages, rolled }, library));
  }
  return plans.get(system)!;
}

/** What follows a pack's sheets. Each is printed by itself, so a page that moves in the book reprints only the list. */
export function sectionsOfPack(pack: Printable): ('tables' | 'list')[] {
  const { onSheets, added, cited } = planOfPack(pack);
  if (added.length > 0) return ['tables', 'list'];
  return onSheets.size + cited.length > 0 ? ['list'] : [];
}

/** Whether a pack is more than one sheet over again. */
export function isWorthListing(pack: Printable): boolean {
  const { added, cited } = planOfPack(pack);
  return pack.sheets.length > 1 || added.length + cited.length > 0;
}
