import type { PhrasingContent, Root } from 'mdast';
import type {} from 'remark-mdx';
import { SKIP, visit } from 'unist-util-visit';
import { splitAtDice } from '../dice/find.ts';
import type { Formula } from '../dice/formula.ts';
import { splitAtNames, type Names } from '../table/names.ts';
import { pageAt } from './pages.ts';
import { resolveAddresses } from './resolve-addresses.ts';
import type { Site } from './site.ts';

const element = (name: string, attributes: Record<string, string>, text: string): PhrasingContent => ({
  type: 'mdxJsxTextElement',
  name,
  attributes: Object.entries(attributes).map(([key, value]) => ({ type: 'mdxJsxAttribute', name: key, value })),
  children: [{ type: 'text', value: text }],
});

function linked(text: string, names: Names | undefined, base: string): PhrasingContent[] {
  return splitAtNames(text, names).map((run, at) => {
    const route = at % 2 ? names!.routes[run.toLowerCase()] : undefined;
    return route ? element('a', { class: 'named', href: base + route.slice(1) }, run) : { type: 'text', value: run };
  });
}

const rolling = (text: string, formula: Formula) =>
  element(
    'button',
    { type: 'button', class: 'dice', 'data-roll': JSON.stringify({ part: { kind: 'formula', formula } }) },
    text,
  );

/** Resolves a page's links and pictures under the base path, and makes the dice and entries in its prose tappable. */
export function remarkRollbook(currentSite: () => Site) {
  return (tree: Root, file: { path?: string; data: { astro?: { frontmatter?: object } } }) => {
    const { project, base } = currentSite();
    const page = pageAt(file.path ?? '', project);
    // The project's own Markdown comes this way too.
    if (!page) return;
    resolveAddresses(tree, page, { ...project!, base });
    Object.assign(file.data.astro!.frontmatter!, { linksResolved: true });
    if (page.kind !== 'rules') return;

    visit(tree, (node, index, parent) => {
      if (['link', 'heading'].includes(node.type) || ('name' in node && node.name === 'a')) return SKIP;
      if (node.type !== 'text') return undefined;
      const names = project!.names.namesIn([[node.value, parent!.type === 'emphasis']]);
      const runs = splitAtDice(node.value).flatMap(({ text, formula }) =>
        formula === undefined ? linked(text, names, base) : rolling(text, formula),
      );
      parent!.children.splice(index!, 1, ...runs);
      return [SKIP, index! + runs.length];
    });
  };
}
