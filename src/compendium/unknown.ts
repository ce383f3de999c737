import { nearestName } from '../table/problem.ts';
import type { Compendium, Kind } from './entry.ts';

export function unknownEntry(compendium: Compendium, kind: Kind, name: string): string {
  const names = compendium.all(kind).map((entry) => entry.name.toLowerCase());
  return `There is no ${kind} "${name}". ${nearestName(name.toLowerCase(), names, `Add it in compendium/, or name another.`)}`;
}
