import { join } from 'node:path';
import { checkPage } from '../library/check-page.ts';
import { readConfig, type Config } from '../library/config.ts';
import { filesIn, PACKAGE_ROOT, type SourceFile } from '../library/files.ts';
import type { Destinations } from '../library/links.ts';
import { contentFiles, readPages } from '../library/pages.ts';
import { pdfRoute, printables } from '../library/paper.ts';
import { loadTables } from '../library/tables.ts';
import { refuseProblems, reporter, type Problem } from '../table/problem.ts';

export interface Project extends Destinations {
  config: Config;
  /** What was inferred in reading tables of other formats. */
  notices: Problem[];
  content: SourceFile[];
}

const astroFiles = (folder: string) =>
  filesIn(join(PACKAGE_ROOT, 'src/site', folder)).flatMap(({ name }) => /^([^[]+)\.astro$/.exec(name)?.[1] ?? []);

/** Reads a folder's tables and pages, and refuses it if anything in them is wrong. */
export function checkedProject(dir: string): Project {
  const { library, problems, notices } = loadTables(dir);
  const config = readConfig(dir, problems);
  const content = contentFiles(dir);
  const read = readPages(content, problems);
  const files = printables(read);
  for (const { kind, slug, file } of read) {
    if (kind === 'sheet' && files.some((one) => one.name === slug && one.kind !== 'sheet'))
      problems.push({ file, line: 1, message: `Rollbook prints a ${slug}.pdf of its own. Rename this sheet.` });
  }
  const routes = [
    ...astroFiles('pages').map((name) => `/${name}/`.replace('/index/', '/')),
    ...files.flatMap(({ name }) => config.papers.map((paper) => pdfRoute(paper, name))),
  ];
  const components = { rules: astroFiles('rules'), sheet: astroFiles('sheet'), credit: [] };
  const around = { library, pages: read, routes, files: content.map(({ name }) => name), components };
  for (const page of read) checkPage(page, around, reporter(page.file, problems));
  refuseProblems(problems);
  return {
    config,
    notices,
    library,
    routes,
    content,
    pages: read.map(({ tree: _tree, file: _file, ...page }) => page),
  };
}
