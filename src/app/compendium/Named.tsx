import { splitAtNames, type Names } from '../../table/names.ts';
import { url } from '../url.ts';

/** Words in which each name of an entry is a link. A tap opens the entry in place. */
export const withNamesLinked = (text: string, names?: Names) =>
  splitAtNames(text, names).map((run, at) => {
    const route = at % 2 ? names!.routes[run.toLowerCase()] : undefined;
    return route ? (
      <a class="named" href={url(route)}>
        {run}
      </a>
    ) : (
      run
    );
  });
