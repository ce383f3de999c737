import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isMap } from 'yaml';
import { attempt } from '../dice/fault.ts';
import { YamlNodes, type YamlEntry } from '../formats/yaml-nodes.ts';
import { reporter, type Problem, type Report } from '../table/problem.ts';
import { readText, shownPath } from './files.ts';
import { languageOf } from './language.ts';
import { PAPER_NAMES, type Paper } from './paper.ts';
import { SYSTEM_NAMES, type SystemName } from './systems.ts';
import { withOr } from '../table/lists.ts';

export const CONFIG_FILE = 'rollbook.yaml';

const SETTINGS = ['title', 'language', 'address', 'accent', 'papers', 'systems', 'games'] as const;

export interface Config {
  title: string;
  /** A BCP 47 tag, such as `he` or `pt-BR`. */
  language: string;
  /** Where the site is published, ending in a slash. */
  address?: string;
  /** As #rrggbb. */
  accent?: string;
  papers: Paper[];
  systems: SystemName[];
  /** The folder or package of each further game. */
  games: string[];
}

/** What `rollbook()` takes in an Astro config. Each setting given here wins over that in `rollbook.yaml`. */
export interface Options extends Partial<Config> {
  /** False leaves out the PDFs, so that a build needs no browser. */
  pdf?: boolean;
}

function addressOf(written: string, fail: (message: string) => void): string | undefined {
  if (/^https?:\/\/[^?#\s]+$/i.test(written) && URL.canParse(written))
    return new URL(written).href.replace(/\/?$/, '/');
  if (written) fail(`"${written}" is not an address. Write it like https://example.org/my-game/.`);
  return undefined;
}

function accentOf(written: string, fail: (message: string) => void): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(written.toLowerCase())?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  if (written) fail(`"${written}" is not a hex colour. Write it like "#1f6f5c".`);
  return undefined;
}

/** The names that a list picks. A faulty list picks them all, so that one slip is not reported a hundred times. */
function picked<Name extends string>(names: Name[], noun: string, yaml: YamlNodes, report: Report, list: YamlEntry) {
  const words = yaml
    .items(list)
    .flatMap((item) =>
      yaml
        .text(item)
        .split(',')
        .map((word) => ({ word: word.trim(), line: item.line })),
    )
    .map((one) => ({ ...one, name: one.word.toLowerCase().replace(/[ _]+/g, '-') as Name }))
    .filter(({ name }) => name !== '');
  const unknown = words.filter(({ name }) => !names.includes(name));
  const choices = withOr(names);
  for (const { word, line } of unknown) report(line, `"${word}" is not ${noun}. Use ${choices}.`);
  return unknown.length > 0 ? names : names.filter((known) => words.some(({ name }) => name === known));
}

/** The settings that some YAML gives. */
function settingsIn(source: string, report: Report): Partial<Config> {
  // People write `accent: #1f6f5c`, which YAML would take for a comment.
  const yaml = new YamlNodes(source.replace(/^(accent *:) *(#\w+)/im, '$1 "$2"'), report);
  if (yaml.root && !isMap(yaml.root)) {
    report(yaml.lineOf(yaml.root), 'This is not a setting. Write a name, a colon and a space, as in title: My Game.');
  }
  const { title, language, address, accent, papers, systems, games } = yaml.fields(yaml.root, SETTINGS);
  const settings = {
    title: (title && yaml.text(title)) || undefined,
    language: language && languageOf(yaml.text(language), report.bind(null, language.line)),
    address: address && addressOf(yaml.text(address), report.bind(null, address.line)),
    accent: accent && accentOf(yaml.text(accent), report.bind(null, accent.line)),
    papers: papers && picked(PAPER_NAMES, 'a paper size', yaml, report, papers),
    systems: systems && picked(SYSTEM_NAMES, 'a built-in system', yaml, report, systems),
    games: games && yaml.texts(games).filter(Boolean),
  };
  if (settings.papers?.length === 0) report(papers!.line, '"papers" is empty. List a size, or build with --no-pdf.');
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** `gameTitle` is that of a whole game among the tables. It names a site that has no title and none of our systems. */
export function readConfig(
  dir: string,
  problems: Problem[],
  { pdf: _pdf, ...options }: Options = {},
  gameTitle?: string,
): Config {
  const path = join(dir, CONFIG_FILE);
  const report = reporter(shownPath(path), problems);
  const misnamed = join(dir, 'rollbook.yml');
  if (existsSync(misnamed))
    reporter(shownPath(misnamed), problems)(1, `This file is not read. Name it ${CONFIG_FILE}.`);
  const source = existsSync(path) ? attempt(() => readText(path), report.bind(null, 1)) : '';
  const config = {
    language: 'en',
    papers: PAPER_NAMES,
    systems: SYSTEM_NAMES,
    games: [],
    ...settingsIn(source ?? '', report),
    // JSON is YAML, so the options are held to the same rules.
    ...settingsIn(JSON.stringify(options), reporter(shownPath(astroConfigIn(dir) ?? 'rollbook()'), problems)),
  };
  return { title: (config.systems.length === 0 && gameTitle) || 'Rollbook', ...config };
}

export const astroConfigIn = (dir: string): string | undefined =>
  ['mjs', 'js', 'ts', 'mts', 'cjs', 'cts'].map((ending) => join(dir, `astro.config.${ending}`)).find(existsSync);
