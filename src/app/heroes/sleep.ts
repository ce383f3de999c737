import { withHeroes } from './act.ts';

/** A long rest, and the end of the campaign's day. */
export const sleepUntilDawn = () =>
  withHeroes('the night’s sleep', (_, turn) => {
    turn.scene(`Day ${turn.day + 1}`);
    turn.note('Dawn', 'The party has had a long rest.');
    turn.pass('long rest');
    turn.pass('dawn');
  });
