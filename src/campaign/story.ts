// The journal as a story: sittings of scenes, with each fight as one line.
import type { Entry } from './campaign.ts';

/** A pause this long ends a sitting. */
const PAUSE = 3 * 60 * 60 * 1000;

/** One entry, or all those of a fight, oldest first. */
export interface Item {
  entries: Entry[];
  /** The line that stands for a fight. */
  fight?: string;
}

export interface Scene {
  /** Absent if it began before these entries, or has none. */
  name?: string;
  items: Item[];
}

export interface Sitting {
  time: number;
  scenes: Scene[];
}

/** Dice that were rolled with no table and no stated purpose. */
export const isBareDice = ({ roll, title, screen }: Entry): boolean =>
  !screen && roll?.request.part.kind === 'formula' && title === roll.result.label;

const isPause = (before: Entry, entry: Entry) => Math.abs(entry.time - before.time) >= PAUSE;

/** Format 1 did not mark a fight's entries, but all of Combat's belong to one. */
const isOfFight = ({ fight, screen }: Entry) => Boolean(fight) || screen === 'combat';

/** Entries go oldest first. */
export function itemsOf(entries: Entry[], showsDice: boolean): Item[] {
  const items: Item[] = [];
  for (const entry of entries.filter((one) => showsDice || !isBareDice(one))) {
    const last = items.at(-1);
    const before = last?.entries.at(-1);
    const begins = entry.scene || (entry.fight?.isFirst && !before?.fight?.isFirst);
    if (last?.fight && isOfFight(entry) && !begins && !isPause(before!, entry)) {
      last.entries.push(entry);
      last.fight = entry.fight?.words ?? last.fight;
    } else items.push({ entries: [entry], ...(isOfFight(entry) && { fight: entry.fight?.words ?? entry.text }) });
  }
  return items;
}

export function sittingsOf(items: Item[]): Sitting[] {
  const sittings: Sitting[] = [];
  items.forEach((item, at) => {
    const [entry, before] = [item.entries[0]!, items[at - 1]?.entries.at(-1)];
    if (!before || isPause(before, entry)) sittings.push({ time: entry.time, scenes: [] });
    const { scenes } = sittings.at(-1)!;
    if (entry.scene || scenes.length === 0) scenes.push({ name: entry.scene, items: [] });
    scenes.at(-1)!.items.push(item);
  });
  return sittings;
}

/** The entry that the player wrote to begin a scene, which says nothing but its name. */
export const isHeading = ({ scene, text }: Entry): boolean => scene === text;

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export const isDated = (time: number): boolean => time > 0 && time < 8e15;

export const dayOf = (time: number): string => (isDated(time) ? DAY.format(time) : 'Undated');
