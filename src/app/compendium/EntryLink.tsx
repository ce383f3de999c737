import type { ComponentChildren } from 'preact';
import type { Kind } from '../../compendium/entry.ts';
import { entryRoute } from '../../compendium/routes.ts';
import { url } from '../url.ts';

/** A tap opens the entry of this name or alias in place. */
export const EntryLink = ({ kind, name, children }: { kind: Kind; name: string; children: ComponentChildren }) => (
  <a class="named" href={url(entryRoute({ kind, name }))}>
    {children}
  </a>
);
