// No folder's name has a dot, so this address is no folder's.
import { dataFolders } from '../../data.ts';

export const GET = () => Response.json(dataFolders);
