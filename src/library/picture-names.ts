import { createRequire } from 'node:module';
import type { IconifyJSON } from '@iconify-json/game-icons';
import { nearestName } from '../table/problem.ts';

/** What is wrong with the name of a page's picture, if anything is. */
export function pictureFault(name: string): string | undefined {
  // The set is 6 MB, so it is read only for a page that names a picture.
  const { icons }: IconifyJSON = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  if (Object.hasOwn(icons, name)) return undefined;
  const fix = nearestName(name, Object.keys(icons), 'Name one from game-icons.net, such as "campfire".');
  return `There is no picture "${name}". ${fix}`;
}
