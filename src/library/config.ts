import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../dice/fault.ts';
import { YamlNodes } from '../formats/yaml-nodes.ts';
import { reporter, type Problem } from '../table/problem.ts';
import { readText, shownPath } from './files.ts';
import { PAPER_NAMES, type Paper } from './paper.ts';

export const CONFIG_FILE = 'rollbook.yaml';

export interface Config {
  title: string;
  /** Where the site is published, ending in a slash. */
  address?: string;
  papers: Paper[];
}

export function readConfig(dir: string, problems: Problem[]): Config {
  const path = join(dir, CONFIG_FILE);
  const report = reporter(shownPath(path), problems);
  const source = existsSync(path) ? attempt(() => readText(path), report.bind(null, 1)) : '';
  const yaml = new YamlNodes(source ?? '', report);
  const { title, address, papers } = yaml.fields(yaml.root, ['title', 'address', 'papers']);

  const written = address && yaml.text(address);
  const sound = written && /^https?:\/\/[^?#\s]+$/i.test(written) && URL.canParse(written);
  if (written && !sound)
    report(address.line, `"${written}" is not an address. Write it like https://example.org/my-game/.`);

  const sizes = papers ? yaml.texts(papers).map((size) => size.toLowerCase()) : PAPER_NAMES;
  for (const size of sizes.filter((one) => !PAPER_NAMES.includes(one as Paper))) {
    report(papers!.line, `"${size}" is not a paper size. Use ${PAPER_NAMES.join(' or ')}.`);
  }

  return {
    title: (title && yaml.text(title)) || 'Rollbook',
    address: sound ? new URL(written).href.replace(/\/?$/, '/') : undefined,
    papers: PAPER_NAMES.filter((size) => sizes.includes(size)),
  };
}
