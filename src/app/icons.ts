/** Stroked paths on a 24 by 24 grid. */
export const ICONS = {
  again: 'M19 13a7 7 0 1 1-2.3-6.2L19 9M19 4v5h-5',
  choose: 'M5 7h14M5 12h14M5 17h9',
  close: 'M6 6l12 12M18 6L6 18',
};
