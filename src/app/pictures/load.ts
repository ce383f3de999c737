import { Fault } from '../../dice/fault.ts';
import { tablesVersion } from '../table-store/folders.ts';
import { url } from '../url.ts';

/** The path of each picture that `pictureNameOf` gives for the site's entries, and of those in `PICTURES`, by name. */
export async function loadPictures(): Promise<Record<string, string>> {
  const paths: Record<string, string> | undefined = await fetch(url(`/data/all.pictures.json?${tablesVersion()}`))
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!paths) throw new Fault('The pictures did not load. Check your connection, and try again.');
  return paths;
}
