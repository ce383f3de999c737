// A player's note, with its Markdown and `[[links]]`. Nothing in it is run, and nothing is fetched for it.
import { toJsxRuntime, type Components } from 'hast-util-to-jsx-runtime';
import type { PhrasingContent, Root } from 'mdast';
import type { ComponentChildren } from 'preact';
import { Fragment, jsx, jsxs } from 'preact/jsx-runtime';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { isSafe } from '../../campaign/note-markdown.ts';
import type { Pinned } from '../../campaign/read-pins.ts';

const reader = unified()
  .use(remarkParse)
  .use(remarkGfm, { singleTilde: false })
  .data('micromarkExtensions', [{ disable: { null: ['htmlFlow', 'htmlText'] } }]);

/** `[[Name]]`, or `[[Name|other words]]`. It leads to the cast, if that has the name. */
function linkOf(written: string, pins: Pinned[]): PhrasingContent {
  const [name = '', words] = written.split('|').map((part) => part.trim());
  const pinned = pins.find(({ pin }) => pin.name.toLowerCase() === name.toLowerCase());
  const children = [{ type: 'text' as const, value: words || name }];
  const data = { hName: pinned ? 'a' : 'span', hProperties: { className: ['mention'] } };
  return pinned ? { type: 'link', url: `#cast-${pinned.number}`, children, data } : { type: 'strong', children, data };
}

/** Markdown knows nothing of `[[links]]`, and would join the lines that the player broke. */
function addLinksAndBreaks(tree: Root, pins: Pinned[]) {
  visit(tree, 'text', ({ value }, at, parent) => {
    const nodes = value.split(/(\[\[[^[\]]+\]\]|\r?\n)/).map((run, count): PhrasingContent => {
      if (count % 2 === 0) return { type: 'text', value: run };
      return run.startsWith('[[') ? linkOf(run.slice(2, -2), pins) : { type: 'break' };
    });
    parent!.children.splice(at!, 1, ...nodes);
    return [SKIP, at! + nodes.length];
  });
}

interface Props {
  children?: ComponentChildren;
}

/** A note's headings are not the book's. */
const Heading = ({ children }: Props) => <p class="heading">{children}</p>;

const components = {
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, Heading])),
  a: (props: Props & { href: string }) => (isSafe(props.href) ? <a {...props} /> : props.children),
  img: ({ alt, src }: { alt: string; src: string }) => <i>[{alt || src}]</i>,
  input: ({ checked }: { checked?: boolean }) => (checked ? '[×]' : '[\u2002]'),
} as Components;

function marked(text: string, number: number, pins: Pinned[]) {
  const tree = reader.parse(text);
  addLinksAndBreaks(tree, pins);
  const writer = unified().use(remarkRehype, { clobberPrefix: `note-${number}-`, footnoteLabel: 'Notes' });
  return toJsxRuntime(writer.runSync(tree), { Fragment, jsx, jsxs, components, elementAttributeNameCase: 'html' });
}

/** `number` is its entry's. */
export function Note({ text, number, pins }: { text: string; number: number; pins: Pinned[] }) {
  try {
    return <div class="written">{marked(text, number, pins)}</div>;
  } catch {
    // Thousands of quotations, one inside another, overflow the stack.
    return <p class="written">{text}</p>;
  }
}
