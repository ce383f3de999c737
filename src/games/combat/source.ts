// Whether the monsters in another screen's result are those that Combat has taken already.
import { storedResult, type Result } from 'rollbook/game';
import type { CampaignState } from 'rollbook/screen';
import { inWords, kindsIn } from '../fights/fight.ts';
import { foesIn } from '../fights/foes.ts';
import type { Combat, Source } from './game.ts';

export const sourceOf = (result: Result, entry: number): Source => ({
  entry,
  roll: `${result.label}: ${inWords(kindsIn(foesIn(result)))}`,
});

/** The numbers of the journal entries of the step, last on its screen, that rolled this result. */
export function entriesOf(result: Result, state: CampaignState): number[] {
  // A screen may show a result without its own row and working, but what it holds is as rolled.
  const sought = JSON.stringify(result.pieces);
  const screens = Object.keys(state).flatMap((key) =>
    key.startsWith('play/') ? (state[key as `play/${string}`] ?? []) : [],
  );
  const screen = screens.find(({ last }) =>
    last?.lines.some(({ roll }) => roll && JSON.stringify(storedResult(roll).pieces) === sought),
  );
  return screen?.entries ?? [];
}

export function hasTaken({ source, seen, fight }: Combat, result: Result, entries: number[]): boolean {
  if (source !== undefined) {
    return source !== null && entries.includes(source.entry) && source.roll === sourceOf(result, source.entry).roll;
  }
  // All that the first release tells is that its fight is no older than the step, and who is in it.
  const isSame = kindsIn(foesIn(result)).every(({ name }, at) => fight.foes[at]?.name === name);
  return isSame && entries.some((entry) => entry <= seen);
}

/** Whether a journal entry's monsters are still to be fought: they are new, or the roll taken last has changed. */
export function isWaiting(game: Combat, { number, result }: { number: number; result: Result }, state: CampaignState) {
  const entries = entriesOf(result, state);
  const { source } = game;
  const isSource = source && entries.includes(source.entry) && source.roll.startsWith(`${result.label}: `);
  return Boolean(number > game.seen || isSource) && !hasTaken(game, result, entries);
}
