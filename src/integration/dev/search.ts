// A build indexes the pages. Drawing them all would take many seconds, so `dev` indexes their words.
import GithubSlugger from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import { close, createIndex } from 'pagefind';
import { h, type ComponentChild } from 'preact';
import { render } from 'preact-render-to-string';
import { SKIP, visit } from 'unist-util-visit';
import { tableRoute } from '../../library/links.ts';
import { mdxParser } from '../../library/pages.ts';
import type { Project } from '../../library/project.ts';
import { SEARCH_INDEX } from '../../output/search-index.ts';
import { rollsFromList } from '../../table/roll-button.ts';
import { plainText, rowText, textSpans } from '../../table/wording.ts';
import type { Site } from '../site.ts';
import { oneAtATime, type Answerer } from './respond.ts';

function blocksOf(mdx: string): ComponentChild[] {
  const blocks: ComponentChild[] = [];
  const slugger = new GithubSlugger();
  visit(mdxParser.parse(mdx), ['paragraph', 'heading', 'tableCell'], (node) => {
    visit(node, 'mdxTextExpression', (code) => void (code.value = ''));
    const words = toString(node);
    blocks.push(node.type === 'heading' ? h('h2', { id: slugger.slug(words) }, words) : h('p', null, words));
    return SKIP;
  });
  return blocks;
}

/** A page with nothing but its words, and the ids that a result may lead to. */
function outline(url: string, title: string, summary: string, blocks: ComponentChild[] = [], table?: string) {
  const heading = h('h1', { 'data-pagefind-meta': table && `table:${table}` }, title);
  return { url, content: render(h('html', null, h('body', null, heading, h('p', null, summary), blocks))) };
}

function outlinesOf({ library, games, pages, mdx }: Project) {
  const tables = [...library.tables.values()].map((table) => {
    const { id, title, about = [], rows } = table;
    const rolls = rollsFromList(table, library.variables) ? id : undefined;
    const drawn = rows.map((row, at) => h('tr', { id: `row-${at + 1}` }, h('td', null, rowText(row, library))));
    return outline(tableRoute(id), title, plainText(textSpans(about, { library })), [h('table', null, drawn)], rolls);
  });
  const written = pages
    .filter(({ kind }) => kind !== 'credit')
    .map(({ name, route, title, summary }) => outline(route, title, summary, blocksOf(mdx.get(name)!)));
  const screens = games.map(({ name, definition }) => outline(`/play/${name}/`, definition.title, definition.summary));
  return [...tables, ...written, ...screens];
}

async function indexOf(project: Project): Promise<Map<string, Uint8Array>> {
  try {
    const { index, errors } = await createIndex({ forceLanguage: project.config.language.toLowerCase() });
    if (!index) throw new Error(`The search index failed: ${errors.join('; ')}`);
    for (const page of outlinesOf(project)) await index.addHTMLFile(page);
    const { files } = await index.getFiles();
    return new Map(files.map(({ path, content }) => [`/${SEARCH_INDEX}/${path.replaceAll('\\', '/')}`, content]));
  } finally {
    await close();
  }
}

/** Indexes the site when it is first searched, and again at the first search after an edit. */
export function searchOnRequest(site: Site): Answerer {
  const inTurn = oneAtATime();
  const indexes = new WeakMap<Project, Map<string, Uint8Array>>();
  return (path) => {
    if (!path.startsWith(`/${SEARCH_INDEX}/`)) return undefined;
    return inTurn(async () => {
      const project = site.project!;
      if (!indexes.has(project)) indexes.set(project, await indexOf(project));
      const body = indexes.get(project)!.get(path);
      return body && { body, type: path.endsWith('.js') ? 'text/javascript' : 'application/octet-stream' };
    });
  };
}
