import { Fault } from '../dice/fault.ts';
import { KINDS, type Compendium, type Entry } from './entry.ts';
import { unknownEntry } from './unknown.ts';
import { withOr } from '../table/lists.ts';

/** The entry that `<Entry monster="goblin" />` places on a page or a sheet. */
export function placedEntry(attributes: Record<string, unknown>, compendium: Compendium): Entry {
  const [[attribute, name] = [], another] = Object.entries(attributes);
  const kind = KINDS.find((one) => one === attribute);
  if (!kind || another || typeof name !== 'string') {
    throw new Fault(`<Entry> must name one ${withOr(KINDS)}. Write <Entry monster="goblin" />.`);
  }
  const entry = compendium.find(kind, name);
  if (!entry) throw new Fault(unknownEntry(compendium, kind, name));
  return entry;
}
