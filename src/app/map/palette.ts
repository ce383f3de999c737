import type { Tone } from '../../maps/ink.ts';

export type Palette = Record<Tone, string>;

export const SCREEN: Palette = {
  ink: 'var(--ink)',
  rock: 'var(--paper)',
  floor: 'var(--map-floor)',
  faint: 'var(--map-faint)',
  depth: 'var(--map-depth)',
  accent: 'var(--accent)',
  water: 'var(--map-water)',
  green: 'var(--map-green)',
  sand: 'var(--map-sand)',
  fire: 'var(--map-fire)',
};

/** Black line, with tints pale enough to spare ink and to take a pencil. */
export const PAPER: Palette = {
  ink: '#000',
  rock: '#fff',
  floor: '#fff',
  faint: '#bbb',
  depth: '#eee',
  accent: '#000',
  water: '#d9eaf3',
  green: '#e3eed6',
  sand: '#f6eedb',
  fire: '#f8d9c2',
};

/** Line alone, for the book. Every tint is bare paper. */
export const LINE: Palette = {
  ...PAPER,
  faint: '#999',
  depth: '#fff',
  water: '#fff',
  green: '#fff',
  sand: '#fff',
  fire: '#fff',
};

export const SANS = "'Source Sans 3', system-ui, sans-serif";
export const SERIF = 'Alegreya, Georgia, serif';
