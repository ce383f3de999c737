import type { Environment } from 'rollbook/game';

/** Where each environment borrows monsters from, nearest first. None borrows from the water: sharks cannot walk. */
export const NEIGHBOURS: Record<Environment, readonly Environment[]> = {
  aquatic: ['coastal', 'swamp', 'dungeon'],
  coastal: ['swamp', 'hill', 'grassland', 'forest', 'dungeon'],
  desert: ['grassland', 'hill', 'mountain', 'dungeon'],
  dungeon: ['mountain', 'urban'],
  forest: ['hill', 'swamp', 'grassland', 'mountain', 'dungeon'],
  grassland: ['hill', 'forest', 'desert', 'mountain', 'dungeon'],
  hill: ['mountain', 'grassland', 'forest', 'dungeon'],
  mountain: ['hill', 'dungeon'],
  swamp: ['coastal', 'forest', 'dungeon'],
  urban: ['dungeon', 'grassland', 'hill'],
};
