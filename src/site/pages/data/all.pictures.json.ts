import { pictureNameOf, PICTURES } from '../../../compendium/pictures.ts';
import { compendium } from '../../data.ts';
import { shortPicturePath } from '../../pictures.ts';

export function GET() {
  const names = new Set([...Object.values(PICTURES), ...compendium.entries.map(pictureNameOf)]);
  return Response.json(Object.fromEntries([...names].map((name) => [name, shortPicturePath(name)])));
}
