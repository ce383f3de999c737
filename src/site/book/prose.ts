import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { tableRoute } from '../../library/links.ts';
import { library } from '../data.ts';
import { anchorOf, citeLinks } from './links.ts';
import type { Chapter } from './plan.ts';
import { PrintedTable, SeeTable } from './PrintedTable.tsx';

/** `held` has the route of every page and table that is bound in with this one. */
export function tableHtml(id: string, held: ReadonlySet<string>, printed = true): string {
  const holds = (other: string) => (held.has(tableRoute(other)) ? anchorOf(tableRoute(other)) : undefined);
  return render(h(printed ? PrintedTable : SeeTable, { table: library.tables.get(id)!, library, holds }));
}

/** Turns a compiled page into a chapter: its anchors its own, its headings a level down, and its tables in place. */
export function chapterHtml(html: string, { page, tables }: Chapter, held: ReadonlySet<string>): string {
  const due = new Set(tables);
  const own = html
    .replace(/(?<=<[^<>]* (?:id="|href="#))[^"]*/g, (id) => anchorOf(`${page.route}#${decodeURI(id)}`))
    .replace(/(?<=<\/?h)[1-5]\b/g, (level) => String(Math.max(3, Number(level) + 1)))
    .replace(/<button [^>]*class="dice"[^>]*>(.*?)<\/button>/gs, '$1');
  return citeLinks(own, held).replace(/<template data-table="([^"]*)"><\/template>/g, (_, id: string) =>
    tableHtml(id, held, due.delete(id)),
  );
}
