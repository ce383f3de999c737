import { defineTags } from 'rollbook/game';

/** A row of the tactics table lists what a monster would do, and it takes the first that it can. */
export const TACTIC_TAGS = defineTags(
  'names its target',
  'attacks',
  'strongest attack',
  'weaker attack',
  'deadliest feature',
  'shoots',
  'shoves',
  'helps',
  'dodges',
  'defends',
  'waits',
  'flees at NUMBER',
  'flees if hurt',
  'surrenders',
);
