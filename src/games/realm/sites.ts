// The towns, ruins, caves and castles on the road, which other screens play.
import type { Visit } from 'rollbook/game';
import { standingIn, type Find, type Land } from './land.ts';

const CAMP = 0;

const SCREENS: Partial<Record<Find['kind'], string>> = {
  settlement: 'settlement',
  ruins: 'dungeon',
  cave: 'cavern',
  castle: 'castle',
};

/** Those in the party's hex, each with what to call it. */
export function sitesHere(land: Land): [label: string, Visit][] {
  const { at, finds, terrain } = standingIn(land);
  return finds.flatMap(({ kind, label, day, size }): [string, Visit][] => {
    const screen = SCREENS[kind];
    if (!screen) return [];
    const key = `found on day ${day} at ${at}: ${terrain}, ${label}`;
    const name = `${label} in hex ${land.here + 1}`;
    const visit =
      kind === 'settlement'
        ? { screen, key, more: { size: CAMP } }
        : { screen, key, name, values: { place: 'dungeon' }, more: { seen: size } };
    return [[label, visit]];
  });
}
