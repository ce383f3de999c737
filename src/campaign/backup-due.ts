/** How many entries a browser held, and when. */
export interface Tally {
  entries: number;
  time: number;
}

const [MANY, FEW] = [60, 10];
/** An evening's play is due at the next one, even if that starts a little earlier. */
const NEXT_DAY = 18 * 60 * 60 * 1000;

/** Whether there has been enough play since the last backup, or the last offer of one, to offer another. */
export const isDue = (last: Tally, now: Tally): boolean =>
  now.entries - last.entries >= (now.time - last.time >= NEXT_DAY ? FEW : MANY);
