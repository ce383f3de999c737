// The pictures of game-icons.net. This runs inside Astro, never in a browser.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { IconifyJSON } from '@iconify-json/game-icons';
import { packageRoot } from './data.ts';

// These are too large to bundle with the pages, and the project's own folder may not have them.
const require = createRequire(join(packageRoot, 'package.json'));

const pathIn = (svg: string) => / d="([^"]+)"/.exec(svg)![1]!;

/** The outline of a picture, in a square of 512. */
export function picturePath(name: string): string {
  const { icons }: IconifyJSON = require('@iconify-json/game-icons/icons.json');
  if (!Object.hasOwn(icons, name)) throw new Error(`game-icons.net has no picture called "${name}".`);
  return pathIn(icons[name]!.body);
}

/** The same in whole numbers, at well under half the length. On a picture of 50 mm, a unit is 0.1 mm. */
export function shortPicturePath(name: string): string {
  const { optimize }: typeof import('svgo') = require('svgo');
  const { data } = optimize(`<svg><path d="${picturePath(name)}"/></svg>`, {
    plugins: [{ name: 'convertPathData', params: { floatPrecision: 0 } }],
  });
  return pathIn(data);
}
