import { DomUtils } from 'htmlparser2';
import { h } from 'preact';
import { tableRoute } from '../../library/links.ts';
import { library, rules } from '../data.ts';
import { says, type Citation } from '../../app/table/cite.ts';
import { Cite } from '../../app/table/Words.tsx';
import { BASE } from '../../app/url.ts';
import { elementsIn, treeOf, type Tree } from './html.ts';

/** The name of a route's place in a PDF: "/tables/fortune/boon/" is "tables.fortune.boon". */
export const anchorOf = (route: string): string =>
  route
    .replace(/^\/|\/$/g, '')
    .replace(/[^a-z\d/#-]/gu, (letter) => `_${letter.codePointAt(0)!.toString(16)}_`)
    .replace(/[/#]/g, '.');

export const collectionAnchor = (id: string): string => anchorOf(`collections/${id}`);

const titles = new Map([
  ...rules.map(({ route, title }) => [route, title] as const),
  ...[...library.tables.values()].map(({ id, title }) => [tableRoute(id), title] as const),
]);

function citationOf(route: string, label: string, held: ReadonlySet<string>): Citation | undefined {
  const path = route.split('#')[0]!;
  const title = titles.get(path);
  if (held.has(route) || (held.has(path) && titles.has(path)))
    return { notes: ' (', page: anchorOf(route), close: ')' };
  return title && !says(label, title) ? { notes: ` (${title}`, close: ')' } : undefined;
}

/** Follows each link in compiled MDX with its page, if `held` has its route, or else with the name of its target. */
export function citeLinks(tree: Tree, held: ReadonlySet<string> = new Set()) {
  for (const link of elementsIn(tree)) {
    const { href = '', class: className, 'data-roll': roll } = link.attribs;
    // An entry opens in place only on screen.
    if (className === 'named') Object.assign(link, { name: 'span', attribs: {} });
    // A link in a printed row has been cited already. One in prose differs in being tappable.
    const isInRow = className === 'rolls' && roll === undefined;
    if (link.name !== 'a' || isInRow || !href.startsWith(BASE) || href.startsWith('//')) continue;
    const citation = citationOf(decodeURI(href.slice(BASE.length - 1)), DomUtils.textContent(link), held);
    if (!citation) continue;
    if (citation.page) link.attribs.href = `#${citation.page}`;
    DomUtils.appendChild(link, treeOf(h(Cite, citation)).children[0]!);
  }
}
