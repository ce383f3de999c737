import { library } from 'rollbook/screen';
import { floorNames, isIndoors, roomHere, type Castle, type Zone } from '../castle.ts';
import type { Route } from '../routes.ts';

export const ZONE_NAMES: Record<Zone, string> = {
  bailey: 'Bailey',
  'tier-1': 'State rooms',
  'tier-2': 'Working rooms',
  'tier-3': 'Private rooms',
  tower: 'Tower',
};

export const floorName = (floor: number): string => floorNames(library)[floor] ?? `Floor ${floor}`;

/** What a button that takes this way should say. */
export function wayWords(game: Castle, way: Route): string {
  const from = roomHere(game);
  const zone = ZONE_NAMES[way.zone].toLowerCase();
  if (!from) return 'Through the gate';
  if (way.zone === 'bailey') return 'On through the bailey';
  if (from.zone === 'bailey') return 'Into the keep';
  if (way.zone === 'tower') return 'Up a tower';
  const known = way.to !== undefined && `room ${way.to + 1}`;
  if (!isIndoors(from.zone)) return `Down to ${known || `the ${zone}`}`;
  if (way.floor !== from.floor) {
    const climb = way.floor > from.floor ? 'Up' : 'Down';
    if (way.hidden) return `Search for stairs ${climb.toLowerCase()}`;
    return `${climb} to ${known || `the ${floorName(way.floor).toLowerCase()}`}`;
  }
  if (known) return `Back to the stairs in ${known}`;
  return way.zone === from.zone ? 'Next room' : `On to the ${zone}`;
}
