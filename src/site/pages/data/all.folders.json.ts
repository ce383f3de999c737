// No folder's name has a dot, so this address is no folder's.
import { getStaticPaths } from './[folder].json.ts';

export const GET = () => Response.json(getStaticPaths().map(({ params }) => params.folder));
