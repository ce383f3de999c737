import { h, type ComponentChild } from 'preact';
import { tableRoute } from '../../library/links.ts';
import { creditLine } from '../../table/origin.ts';
import type { Table } from '../../table/table.ts';
import { library, trails } from '../data.ts';
import { elementsIn, replaceWithChildren, treeOf, type Tree } from './html.ts';
import { anchorOf, citeLinks } from './links.ts';
import type { Chapter } from './plan.ts';
import { PrintedTable, SeeTable } from './PrintedTable.tsx';
import { withoutRepeatedNames } from './repeated-names.ts';

/** A division's title is an h1 and a chapter's an h2, so a page's own headings start below those. */
const HEADINGS = new Map(Object.entries({ h1: 'h3', h2: 'h3', h3: 'h4', h4: 'h5', h5: 'h6' }));

/** The volume that a chapter or table is printed in. */
export interface Volume {
  isBook: boolean;
  /** The route of each of its pages and tables. */
  held: ReadonlySet<string>;
}

/** A volume's credits cover a game's tables, so each need not repeat them. */
function withoutCredit(table: Table): Table {
  const credit = trails
    .get(table.id)!
    .at(-1)!
    .tables.find(({ id }) => id === table.id)!.credit;
  const [line, last] = [credit && creditLine(credit), table.about?.at(-1)];
  if (!line || typeof last !== 'string' || !last.endsWith(line)) return table;
  const about = [...table.about!.slice(0, -1), last.slice(0, -line.length).trimEnd()].filter(Boolean);
  return { ...table, about: about.length > 0 ? about : undefined };
}

export function tableNode(id: string, { isBook, held }: Volume, printed = true): ComponentChild {
  const holds = (other: string) => (held.has(tableRoute(other)) ? anchorOf(tableRoute(other)) : undefined);
  const whole = withoutCredit(library.tables.get(id)!);
  return h(printed ? PrintedTable : SeeTable, { table: isBook ? whole : withoutRepeatedNames(whole), library, holds });
}

/** Turns a compiled page into a chapter: its anchors unique, its headings a level down, and its tables in place. */
export function makeChapter(tree: Tree, { page, tables }: Chapter, volume: Volume) {
  const anchorFor = (id: string) => anchorOf(`${page.route}#${decodeURI(id)}`);
  const unprinted = new Set(tables);
  for (const element of elementsIn(tree)) {
    const { name, attribs } = element;
    const table = name === 'template' && attribs['data-table'];
    element.name = HEADINGS.get(name) ?? name;
    if (attribs.id) attribs.id = anchorFor(attribs.id);
    if (attribs.href?.startsWith('#')) attribs.href = `#${anchorFor(attribs.href.slice(1))}`;
    if (name === 'button' && attribs.class === 'dice') replaceWithChildren(element, element);
    if (table) replaceWithChildren(element, treeOf(tableNode(table, volume, unprinted.delete(table))));
  }
  citeLinks(tree, volume.held);
}
