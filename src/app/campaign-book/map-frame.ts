// How large a map is printed. All sizes are in pixels.
import { whole, type Frame } from '../../maps/frame.ts';
import type { Plan } from '../../maps/plan.ts';

/** What is left for a map, its legend and its key under a heading, on both Letter and A4. */
export const ROOM = { width: 676, height: 770 };

/** The key's two columns: about how many letters go in a line, and a line's height. */
const [LETTERS, LINE] = [54, 17.5];
/** To share a page with its key, a map may shrink to this share of its usual scale. */
const SMALLEST = 0.65;
/** One that is clear at this height takes no more. */
const MODEST = 520;

const heightOf = (key: string[]) =>
  (key.reduce((lines, words) => lines + Math.ceil(words.length / LETTERS) + 0.3, 2) * LINE) / 2;

/** The map shares its page with its key if both can be read there. If not, it takes what it needs of the `height`. */
export function frameFor(plan: Plan, key: string[], height: number): Frame {
  const within = (tallest: number) => whole(plan, ROOM.width, Math.max(200, tallest), 2);
  const [shared, modest] = [within(height - heightOf(key)), within(MODEST)];
  const isClear = modest.scale >= plan.scale;
  if (isClear && modest.height <= shared.height) return modest;
  if (shared.scale >= plan.scale * SMALLEST && shared.height > 300) return shared;
  return isClear ? modest : within(height);
}
