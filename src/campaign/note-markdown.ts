// A note keeps its Markdown in an export. Nothing in it may run where that is opened.
import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const reader = unified().use(remarkParse);

/** Any other scheme, such as `javascript:`, makes a link plain words. */
export const isSafe = (url: string) => /^(?:https?:|mailto:|[^:]*(?:[/?#]|$))/i.test(url);

/** Where each piece of HTML or unsafe link opens. */
function openingsIn(node: Nodes, text: string): number[] {
  const [start, end] = [node.position!.start.offset!, node.position!.end.offset!];
  if (node.type === 'html')
    return [...text.slice(start, end).matchAll(/(?<!\\)(?:\\\\)*</g)].map(
      (one) => start + one.index + one[0].length - 1,
    );
  if ('url' in node && !isSafe(node.url)) return [text[start] === '!' ? start + 1 : start];
  return 'children' in node ? node.children.flatMap((child) => openingsIn(child, text)) : [];
}

/** Escaping one thing can uncover another, so it reads the result again. */
export function withoutHtml(markdown: string): string {
  const openings = openingsIn(reader.parse(markdown), markdown);
  if (openings.length === 0) return markdown;
  const pieces = [0, ...openings].map((from, at) => markdown.slice(from, openings[at]));
  return withoutHtml(pieces.join('\\'));
}
