/** The moments of play at which a row's effect can end by itself. */
export const MOMENTS = [
  'fight begins',
  'fight ends',
  'short rest',
  'long rest',
  'dawn',
  'quest ends',
  'new level',
] as const;

export type Moment = (typeof MOMENTS)[number];
