import { posix } from 'node:path';
import type { Nodes } from 'mdast';
import type {} from 'remark-mdx';
import { visit } from 'unist-util-visit';
import { attempt } from '../dice/fault.ts';
import { unknownTable } from '../table/check-text.ts';
import { nearestName, type Report } from '../table/problem.ts';
import { partFaults, type Attributes } from './check-parts.ts';
import { resolveLink, type Destinations } from './links.ts';
import type { ReadPage } from './pages.ts';

export interface Surroundings extends Destinations {
  /** The names of every file in `content/`. */
  files: string[];
  /** The components that each kind of page may use. */
  components: Record<ReadPage['kind'], readonly string[]>;
}

/** `count={3}` reads as `count="3"`. Other code is left to the build. */
function attributesOf({ attributes }: Extract<Nodes, { type: `mdxJsx${string}Element` }>): Attributes {
  const pairs = attributes.flatMap((one) => {
    if (!('name' in one)) return [];
    const { name, value = null } = one;
    return [[name, value && typeof value === 'object' ? /^-?[\d.]+$/.exec(value.value.trim())?.[0] : value]];
  });
  return Object.fromEntries(pairs);
}

export function checkPage(page: ReadPage, around: Surroundings, report: Report) {
  const code = page.tree.children.flatMap((node) => (node.type === 'mdxjsEsm' ? node.value : [])).join('\n');
  const defined = (name: string) => code.split(/[^\p{L}\w$]+/u).includes(name);

  visit(page.tree, (node) => {
    const fail = report.bind(null, node.position?.start.line ?? 1);
    const link = (url: string) => attempt(() => resolveLink(url, page, around), fail);

    if (node.type === 'link' || node.type === 'definition') link(node.url);
    else if (node.type === 'image') {
      const name = posix.join(posix.dirname(page.name), node.url.replaceAll('%20', ' '));
      if (!around.files.includes(name))
        fail(`There is no picture "${node.url}" in content/. Save it beside this page.`);
    } else if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') {
      const word = /^\s*([\p{L}_$][\p{L}\w$]*)/u.exec(node.value)?.[1];
      if (
        word &&
        !defined(word) &&
        !['frontmatter', 'props', 'new'].includes(word) &&
        !/^[A-Z]\w*[.(]/.test(node.value)
      ) {
        fail(`{${node.value}} is read as code, and "${word}" is not defined. Write \\{${node.value}} to print it.`);
      }
    } else if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
      const name = node.name ?? '';
      const attribute = (wanted: string) => node.attributes.find((one) => 'name' in one && one.name === wanted)?.value;
      const [id, href] = [attribute('id'), attribute('href')];
      const known = around.components[page.kind];
      if (/^[A-Z]/.test(name) && !known.includes(name) && !defined(name.split('.')[0]!)) {
        fail(`There is no component <${name}>. ${nearestName(name, known, 'Write \\< to print a <.')}`);
      } else if (name === 'Table' && typeof id !== 'string')
        fail('<Table> names no table. Write <Table id="oracle/standard" />.');
      else if (name === 'Table' && !around.library.tables.has(String(id)))
        fail(unknownTable(String(id), around.library));
      else if (name === 'a' && typeof href === 'string') link(href);
      if (page.kind === 'sheet' && !defined(name))
        for (const fault of partFaults(name, attributesOf(node), around.library)) fail(fault);
    }
  });
}
