// What fights and hero cards are run from.
import { compendium } from '../../data.ts';

export function GET() {
  const potions = compendium
    .all('item')
    .filter(({ type, actions }) => type === 'potion' && actions.some(({ heals }) => heals));
  return Response.json([...compendium.all('monster'), ...compendium.all('spell'), ...potions]);
}
