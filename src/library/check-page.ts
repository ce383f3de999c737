import type { Nodes } from 'mdast';
import type {} from 'remark-mdx';
import { visit } from 'unist-util-visit';
import type { Compendium } from '../compendium/entry.ts';
import { placedEntry } from '../compendium/placed.ts';
import { attempt } from '../dice/fault.ts';
import { unknownTable } from '../table/check-text.ts';
import { nearestName, type Report } from '../table/problem.ts';
import { addressesIn, inlineReferences } from './addresses.ts';
import { fieldIdOf, partFaults, type Attributes } from './check-parts.ts';
import { leavesSite, resolveHref, resolveSource, type Destinations } from './links.ts';
import type { ReadPage } from './pages.ts';

export interface Surroundings extends Destinations {
  compendium: Compendium;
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

/** A list or range of numbers, or a bonus, which as code comes to some other figure: `1,2,3`, `1-3`, `1/2`, `+2`. */
const MISREAD_FIGURES = /^\s*(?:\+[\d.]+|[+-]?[\d.]+(?:(?:\s*[-,|]\s*|\/)[+-]?[\d.]+)+)\s*$/;

export function checkPage(page: ReadPage, around: Surroundings, report: Report) {
  inlineReferences(page.tree);
  const code = page.tree.children.flatMap((node) => (node.type === 'mdxjsEsm' ? node.value : [])).join('\n');
  const defined = (name: string) => code.split(/[^\p{L}\w$]+/u).includes(name);
  const idLines = new Map<string, number>();

  visit(page.tree, (node) => {
    const fail = report.bind(null, node.position?.start.line ?? 1);
    const follow = (url: string, resolve: typeof resolveHref) => attempt(() => resolve(url, page, around), fail);

    if (node.type === 'link') follow(node.url, resolveHref);
    else if (node.type === 'image') {
      if (leavesSite(node.url)) fail(`There is no picture "${node.url}" in content/. Save it beside this page.`);
      else follow(node.url, resolveSource);
    } else if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') {
      if (MISREAD_FIGURES.test(node.value))
        fail(`{${node.value}} is read as code, and would print as one number. Write \\{${node.value}} to print it.`);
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
      const id = node.attributes.find((one) => 'name' in one && one.name === 'id')?.value;
      const known = around.components[page.kind];
      if (/^[A-Z]/.test(name) && !known.includes(name) && !defined(name.split('.')[0]!)) {
        fail(`There is no component <${name}>. ${nearestName(name, known, 'Write \\< to print a <.')}`);
      } else if (name === 'Table' && typeof id !== 'string')
        fail('<Table> names no table. Write <Table id="oracle/standard" />.');
      else if (name === 'Table' && !around.library.tables.has(String(id)))
        fail(unknownTable(String(id), around.library));
      else if (name === 'Entry' && !defined(name))
        attempt(() => placedEntry(attributesOf(node), around.compendium), fail);
      for (const { pieces, resolve } of addressesIn(node))
        for (const { text, isUrl } of pieces) if (isUrl) follow(text, resolve);
      for (const one of node.attributes) {
        if ('name' in one && one.value && typeof one.value === 'object' && MISREAD_FIGURES.test(one.value.value))
          fail(`${one.name}={${one.value.value}} is read as one number. Write ${one.name}="${one.value.value}".`);
      }
      if (page.kind !== 'sheet' || defined(name)) return;
      for (const fault of partFaults(name, attributesOf(node), around.library)) fail(fault);
      const fieldId = fieldIdOf(name, attributesOf(node));
      if (!fieldId) return;
      if (idLines.has(fieldId))
        fail(`<${name}> repeats the id "${id}" of line ${idLines.get(fieldId)}. Give it another.`);
      else idLines.set(fieldId, node.position?.start.line ?? 1);
    }
  });
}
