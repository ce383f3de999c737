/** The icons that only a build draws: stroked paths on a 24 by 24 grid. */
export const ICONS = {
  die: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5.5 9h-11zM12 2v5M3 7l9 0 9 0M3 7l3.5 9L3 17M21 7l-3.5 9 3.5 1M6.5 16l5.5 6 5.5-6',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21',
};
