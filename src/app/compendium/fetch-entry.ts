// An entry is taken from the page that lists it, so it is built and saved for offline play only once.
import { keyOf } from '../../compendium/entry.ts';
import { Fault } from '../../dice/fault.ts';

export interface ShownEntry {
  name: string;
  /** As our own build drew it. */
  html: string;
  href: string;
}

const pages = new Map<string, Promise<Document>>();

async function fetchPage(path: string): Promise<Document> {
  const html = await fetch(path)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (html) return new DOMParser().parseFromString(html, 'text/html');
  pages.delete(path);
  throw new Fault('That entry did not load. Check your connection, and try again.');
}

export async function fetchEntry(href: string): Promise<ShownEntry> {
  const { pathname, hash } = new URL(href);
  if (!pages.has(pathname)) pages.set(pathname, fetchPage(pathname));
  const page = await pages.get(pathname)!;
  const anchor = decodeURIComponent(hash.slice(1));
  const namesOf = ({ dataset }: HTMLElement): string[] => JSON.parse(dataset.names!);
  const found =
    page.getElementById(anchor) ??
    [...page.querySelectorAll<HTMLElement>('[data-names]')].find((one) =>
      namesOf(one).some((name) => anchor.endsWith(`-${keyOf(name)}`)),
    );
  if (!found) throw new Fault('The compendium no longer has that entry.');
  return { name: namesOf(found)[0]!, html: found.querySelector('.entry')!.outerHTML, href };
}
