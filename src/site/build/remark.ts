import type { PhrasingContent, Root } from 'mdast';
import type {} from 'remark-mdx';
import { SKIP, visit } from 'unist-util-visit';
import { splitAtDice } from '../../dice/find.ts';
import { resolveLink, type Destinations } from '../../library/links.ts';
import type { Page } from '../../library/pages.ts';
import { onTable } from '../../roll/roll.ts';

export interface Linking extends Destinations {
  base: string;
  pageAt(path: string): Page;
}

function tappable({ text, formula }: ReturnType<typeof splitAtDice>[number]): PhrasingContent {
  if (formula === undefined) return { type: 'text', value: text };
  const attributes = {
    type: 'button',
    class: 'dice',
    'data-roll': JSON.stringify({ part: { kind: 'formula', formula } }),
  };
  return {
    type: 'mdxJsxTextElement',
    name: 'button',
    attributes: Object.entries(attributes).map(([name, value]) => ({ type: 'mdxJsxAttribute', name, value })),
    children: [{ type: 'text', value: text }],
  };
}

/** Resolves a page's links under the base path, and makes the dice in its prose tappable. */
export function remarkRollbook(options: Linking) {
  return (tree: Root, file: { path: string }) => {
    const page = options.pageAt(file.path);
    const linkTo = (url: string) => {
      const link = resolveLink(url, page, options);
      return { ...link, url: link ? options.base + link.route.slice(1) : url };
    };

    visit(tree, (node) => {
      if (node.type === 'definition') node.url = linkTo(node.url).url;
      else if (node.type === 'link') {
        const { url, title, rolls } = linkTo(node.url);
        if (node.children.length === 0) node.children.push({ type: 'text', value: title ?? node.url });
        node.url = url;
        if (rolls) node.data = { hProperties: { class: 'rolls', 'data-roll': JSON.stringify(onTable(rolls)) } };
      } else if ((node.type === 'mdxJsxTextElement' || node.type === 'mdxJsxFlowElement') && node.name === 'a') {
        for (const attribute of node.attributes) {
          if ('name' in attribute && attribute.name === 'href' && typeof attribute.value === 'string') {
            attribute.value = linkTo(attribute.value).url;
          }
        }
      }
    });
    if (page.kind !== 'rules') return;

    visit(tree, (node, index, parent) => {
      if (['link', 'linkReference', 'heading'].includes(node.type) || ('name' in node && node.name === 'a'))
        return SKIP;
      if (node.type !== 'text') return undefined;
      const runs = splitAtDice(node.value).map(tappable);
      parent!.children.splice(index!, 1, ...runs);
      return [SKIP, index! + runs.length];
    });
  };
}
