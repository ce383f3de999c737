import GithubSlugger from 'github-slugger';
import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { attempt } from '../dice/fault.ts';
import { YamlNodes } from '../formats/yaml-nodes.ts';
import { RIGHT_TO_LEFT } from '../table/direction.ts';
import { reporter, type Problem, type Report } from '../table/problem.ts';
import { readText, shownPath, type SourceFile } from './files.ts';
import { idOf } from './id.ts';
import { LastParse } from './last-parse.ts';
import { layersOf } from './layers.ts';
import { routeOf } from './links.ts';
import type { Page } from './page.ts';
import { pageAsMdx } from './page-source.ts';
import { pictureFault } from './picture-names.ts';
import type { SystemName } from './systems.ts';

export interface ReadPage extends Page {
  file: string;
  /** The text to build, of which `tree` is the parse. */
  mdx: string;
  tree: Root;
}

export const mdxParser = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm).use(remarkMdx);

const SHOWS_TABLES = ['Table', 'Flowchart', 'SixDice'];

function fixFor(reason: string): string {
  if (/expression|brace/.test(reason)) return 'Write \\{ to print a brace.';
  if (reason.includes('end of `paragraph`'))
    return 'Close the tag in this paragraph, or give it and its closing tag a line each. Write \\< to print a <.';
  return 'Close the tag, or write \\< to print a <.';
}

function treeOf(source: string, report: Report): Root {
  try {
    return mdxParser.parse(source);
  } catch (error) {
    const { line, reason } = error as { line?: number; reason?: string };
    if (!reason) throw error;
    report(line ?? Number(/\((\d+):/.exec(reason)?.[1] ?? 1), `${reason}. ${fixFor(reason)}`);
    return { type: 'root', children: [] };
  }
}

function frontmatterOf(tree: Root, report: Report) {
  const [first] = tree.children;
  const inFile: Report = (line, message) => report(line + 1, message);
  const yaml = new YamlNodes(first?.type === 'yaml' ? first.value : '', inFile);
  const fields = yaml.fields(yaml.root, ['title', 'summary', 'order', 'system', 'picture']);
  const [title = '', summary = '', order = '1000'] = [fields.title, fields.summary, fields.order].map(
    (entry) => entry && yaml.text(entry),
  );
  const packs = fields.system ? yaml.texts(fields.system).map(idOf).filter(Boolean) : [];
  if (!title && first && yaml.root !== undefined) {
    report(1, 'This page has no title. Start it with three lines: ---, title: Its Name, ---.');
  }
  if (Number.isNaN(Number(order))) inFile(fields.order!.line, `"order" cannot be "${order}". Use a number.`);
  const picture = (fields.picture && yaml.text(fields.picture)?.trim().toLowerCase().replace(/\s+/g, '-')) || undefined;
  const fault = picture && pictureFault(picture);
  if (fault) inFile(fields.picture!.line, fault);
  return { title, summary, order: Number(order), packs, picture };
}

function parsePage(source: string | undefined, name: string, file: string, files: string[], report: Report): ReadPage {
  const mdx = pageAsMdx(source ?? '', name, files, report);
  if (source !== undefined && mdx.trim() === '') report(1, 'This page is empty. Write it, or remove the file.');
  const tree = treeOf(mdx, report);
  const frontmatter = frontmatterOf(tree, report);
  const [system] = frontmatter.packs;
  const slugger = new GithubSlugger();
  const anchors: string[] = [];
  const linked: string[] = [];
  const embeds: string[] = [];
  const shows: Page['shows'] = [];
  visit(tree, (node) => {
    if (node.type === 'heading') anchors.push(slugger.slug(toString(node)));
    else if (node.type === 'link') linked.push(...(/^(?:table|roll):(.+)/.exec(node.url)?.slice(1) ?? []));
    else if (node.type === 'mdxJsxFlowElement' && SHOWS_TABLES.includes(node.name!)) {
      const [id, known] = ['id', 'known'].map((wanted) => {
        const value = node.attributes.find((one) => 'name' in one && one.name === wanted)?.value;
        return typeof value === 'string' ? value : undefined;
      });
      if (id || node.name === 'SixDice') shows.push({ id, known });
      if (id && node.name === 'Table') embeds.push(id);
    }
  });

  const id = idOf(name);
  const hasRightToLeft = RIGHT_TO_LEFT.test(source ?? '');
  const page = {
    ...frontmatter,
    hasRightToLeft,
    name,
    file,
    mdx,
    tree,
    anchors,
    tables: [...embeds, ...linked],
    embeds,
    shows,
  };
  if (id.startsWith('sheets/')) {
    return { ...page, kind: 'sheet', system: system ?? '', slug: id.slice('sheets/'.length), route: routeOf(name) };
  }
  if (id.startsWith('credits/')) {
    const slug = id.slice('credits/'.length);
    return { ...page, kind: 'credit', system: system ?? '', slug, route: `/credits/#${slug}` };
  }
  const slug = id.replace(/\/index$/, '');
  return { ...page, kind: 'rules', system: slug.split('/')[0]!, slug, route: routeOf(name) };
}

const parsed = new LastParse<{ page: ReadPage; found: Problem[] }>();

function readPage({ name, path }: SourceFile, files: string[], problems: Problem[]): ReadPage {
  const file = shownPath(path);
  const source = attempt(() => readText(path), reporter(file, problems).bind(null, 1));
  const { page, found } = parsed.of(path, [source, name, file, files], () => {
    const own: Problem[] = [];
    return { page: parsePage(source, name, file, files, reporter(file, own)), found: own };
  });
  problems.push(...found);
  return page;
}

export const isPage = (name: string): boolean => /\.mdx?$/i.test(name);

/** The chosen systems' `content/` and the user's. A user's file replaces its namesake, unless that is a credit. */
export function contentFiles(dir: string, systems: SystemName[]): SourceFile[] {
  const [ours = [], own = []] = layersOf(dir, 'content', systems);
  const credits = ours.map(({ name }) => idOf(name)).filter((id) => id.startsWith('credits/'));
  const beside = (file: SourceFile) =>
    isPage(file.name) && credits.includes(idOf(file.name)) ? { ...file, name: `${idOf(file.name)}-own.mdx` } : file;
  const files = [...ours, ...own.map(beside)];
  return [...new Map(files.map((file) => [file.name.replace(/\.mdx?$/i, '.mdx'), file])).values()];
}

export function readPages(files: SourceFile[], problems: Problem[]): ReadPage[] {
  const names = files.map(({ name }) => name);
  const pages = files.filter(({ name }) => isPage(name)).map((file) => readPage(file, names, problems));
  for (const page of pages) {
    const twin = pages.find((other) => other.route === page.route)!;
    if (twin !== page)
      problems.push({ file: page.file, line: 1, message: `${twin.file} also becomes ${page.route}. Rename one.` });
  }
  return pages.toSorted((a, b) => a.order - b.order || a.title.localeCompare(b.title));
}
