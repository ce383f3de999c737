import { isUsedInPlay } from '../../../compendium/in-play.ts';
import { compendium } from '../../data.ts';

export const GET = () => Response.json(compendium.entries.filter((entry) => !isUsedInPlay(entry)));
