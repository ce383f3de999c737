export interface MapSymbol {
  name: string;
  /** In pixels about its middle, for a passage that runs up the page. */
  d: string;
  turns?: boolean;
  solid?: boolean;
}

export const SYMBOLS = {
  entrance: { name: 'Entrance', turns: true, d: 'M0 14V0M-4 5L0 0l4 5' },
  feature: { name: 'Feature', solid: true, d: 'M0-4.5L1.4-1.4 4.5 0 1.4 1.4 0 4.5-1.4 1.4-4.5 0-1.4-1.4z' },
  fight: { name: 'Fight', d: 'M-5-5L5 5M5-5L-5 5M1 5l4-4M-1 5l-4-4' },
  boss: { name: 'The last room', solid: true, d: 'M-7 5L-8-5-3.5-1 0-7 3.5-1 8-5 7 5z' },
  trap: { name: 'Trap', d: 'M-6 4l2-8 2 8 2-8 2 8 2-8 2 8z' },
  clue: { name: 'Clue', d: 'M-5-1.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M1 1l4.5 4.5' },
  river: { name: 'River', turns: true, d: 'M-12-2q3-4 6 0t6 0 6 0 6 0M-12 2q3-4 6 0t6 0 6 0 6 0' },
  lava: { name: 'Lava', turns: true, solid: true, d: 'M-12 0l4-4 4 3 4-3 4 3 4-3 4 3v2l-4 3-4-3-4 3-4-3-4 3z' },
  sinkhole: { name: 'Sinkhole', d: 'M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0M-2 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0' },
  'slope down': { name: 'Downhill', turns: true, d: 'M-4 0l4-4 4 4M-4 5l4-4 4 4' },
  'stairs down': { name: 'Stairs down', turns: true, d: 'M-6 5H6M-4.5 1.5h9M-3-2h6M-1.5-5.5h3' },
  'dead end': { name: 'Cave-in', d: 'M-6 3l1-4 4 1v3zM1 4l1-4 4 1-1 3zM-2-3l2-3 3 2-1 2z' },
  'no way': { name: 'Dead end', turns: true, solid: true, d: 'M-7-4H7v3H-7z' },
  person: { name: 'Someone met', d: 'M-2.2-3a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0M-4.5 5a4.5 4.5 0 0 1 9 0z' },
  treasure: { name: 'Treasure', d: 'M-5-1.5L-2.5-4.5h5L5-1.5 0 5zM-5-1.5H5' },
  castle: { name: 'Castle', solid: true, d: 'M-6 5V-5h2.4v2.5h2.4V-5h2.4v2.5h2.4V-5H6V5H1.5V1h-3v4z' },
  ruins: { name: 'Ruins', solid: true, d: 'M-6 5V-5h2.5l1 4 2 1V5zM2 5V1l2-3h2v7z' },
  cave: { name: 'Cave', solid: true, d: 'M-6 4a6 8 0 0 1 12 0z' },
  settlement: { name: 'Settlement', solid: true, d: 'M-7 5V0l3-3 3 3v5zM0 5V-2l3.5-4L7-2v7z' },
  camp: { name: 'Camp', d: 'M-6 5L1-6M6 5L-1-6M-6 5H6M0 5V0' },
  monument: { name: 'Landmark', solid: true, d: 'M0-7l2 2.5V3h2v2h-8V3h2v-7.5z' },
  story: {
    name: 'Story point',
    solid: true,
    d: 'M0-6.5l1.7 4.3 4.6.3-3.6 2.9L3.9 5.5 0 3l-3.9 2.5L-2.7 1l-3.6-2.9 4.6-.3z',
  },
  goal: { name: 'Where you are going', solid: true, d: 'M-3 8V-8h1.2L8-4.5-1.8-1V8z' },
  shop: { name: 'Merchant', solid: true, d: 'M-4-4h8v8h-8z' },
  down: { name: 'To a lower level', solid: true, d: 'M-5-4H5L0 5z' },
  up: { name: 'To a higher level', d: 'M-5 4H5L0-5z' },
} satisfies Record<string, MapSymbol>;

export type SymbolName = keyof typeof SYMBOLS;
