// When a step is played over, what the player has since done to a card is done again to the new outcome.
import type { Card, Cards } from './card.ts';
import { mostHp } from './vitals.ts';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isCount = (value: unknown): value is number | undefined => value === undefined || typeof value === 'number';

/** Figures keep their difference, and lists what was added and removed. */
function rebased(before: unknown, after: unknown, now: unknown): unknown {
  if (same(before, after)) return now;
  if (same(before, now)) return after;
  if (isCount(before) && isCount(after) && isCount(now)) return Math.max(0, (now ?? 0) + (after ?? 0) - (before ?? 0));
  if (Array.isArray(after)) {
    const [was, held] = [(before ?? []) as unknown[], (now ?? []) as unknown[]];
    const within = (list: unknown[]) => (item: unknown) => list.some((other) => same(other, item));
    const kept = held.filter((item) => within(after)(item) || !within(was)(item));
    return [...kept, ...after.filter((item) => !within(was)(item) && !within(held)(item))];
  }
  if (!isRecord(after) || !isRecord(now)) return after;
  const was = isRecord(before) ? before : {};
  const keys = Object.keys({ ...now, ...after });
  return Object.fromEntries(keys.map((key) => [key, rebased(was[key], after[key], now[key])]));
}

function rebasedCard(before?: Card, after?: Card, now?: Card): Card | undefined {
  if (same(before, after)) return now;
  // Another hero has taken the place.
  if (!before || !after || !now || before.origin !== after.origin) return after;
  const card = rebased(before, after, now) as Card;
  const left = Math.min(card.left, mostHp(card));
  return left > 0 ? { ...card, left, deathSaves: undefined, fate: undefined } : card;
}

/** The change from `before` to `after`, made to the cards as they are `now`. */
export function rebasedCards(before: Cards = {}, after: Cards = {}, now: Cards = {}): Cards {
  const seats = Object.keys({ ...now, ...after }).map(Number);
  return Object.fromEntries(
    seats.map((at) => [at, rebasedCard(before[at], after[at], now[at])]).filter(([, card]) => card),
  );
}
