import { expect, test } from 'vitest';
import { readConfig } from '../../src/library/config.ts';
import { directionOf } from '../../src/library/language.ts';
import { folderWith } from '../support.ts';

function read(source, name = 'rollbook.yaml') {
  const problems = [];
  const config = readConfig(folderWith({ [name]: source }), problems);
  return { ...config, problems: problems.map(({ line, message }) => `${line}: ${message}`) };
}

test('a config of comments alone gives the whole library on both papers', () => {
  expect(read('# title: Mine\n')).toEqual({
    title: 'Rollbook',
    language: 'en',
    games: [],
    papers: ['letter', 'a4'],
    systems: ['toolbox', 'grove', 'mini-quests'],
    problems: [],
  });
});

test.each(['accent: "#11AA55"', 'accent: #11aa55', 'Accent: #1a5 # green\r\n', '\ufeffaccent: 11aa55'])(
  'the accent is read from %j',
  (source) => expect(read(source)).toMatchObject({ accent: '#11aa55', problems: [] }),
);

test.each([
  ['systems: [mini-quests, grove]', ['grove', 'mini-quests']],
  ['systems: Grove, Mini Quests', ['grove', 'mini-quests']],
  ['systems:\n  - toolbox\n', ['toolbox']],
  ['systems: []', []],
  ['systems:\n  # - toolbox\n', []],
])('the systems are read from %j', (source, systems) => expect(read(source)).toMatchObject({ systems, problems: [] }));

test.each([
  ['EN', 'en', 'ltr'],
  ['pt_BR', 'pt-BR', 'ltr'],
  ['no', 'no', 'ltr'],
  ['zh-hant', 'zh-Hant', 'ltr'],
  ['he', 'he', 'rtl'],
  ['iw', 'he', 'rtl'],
  ['ar_eg', 'ar-EG', 'rtl'],
  ['fa', 'fa', 'rtl'],
  ['az', 'az', 'ltr'],
  ['az-Arab', 'az-Arab', 'rtl'],
])('the language %s is %s, and runs %s', (written, language, direction) => {
  expect(read(`language: ${written}`)).toMatchObject({ language, problems: [] });
  expect(directionOf(language)).toBe(direction);
});

test.each(['Hebrew', 'jp', 'en, he', 'עברית', 'und'])('%s is refused as a language', (written) =>
  expect(read(`title: Mine\nlanguage: ${written}`).problems).toEqual([
    `2: "${written}" is not a language tag. Write one like en, he, ja or pt-BR.`,
  ]),
);

test('every bad setting is reported with its line and fix', () => {
  expect(
    read('accent: teal\naddress: example.org\npapers: []\nsystems:\n  - grove\n  - tolbox\n').problems.toSorted(),
  ).toEqual([
    '1: "teal" is not a hex colour. Write it like "#1f6f5c".',
    '2: "example.org" is not an address. Write it like https://example.org/my-game/.',
    '3: "papers" is empty. List a size, or build with --no-pdf.',
    '6: "tolbox" is not a built-in system. Use toolbox, grove or mini-quests.',
  ]);
});

test('a config that would go unread is reported', () => {
  expect([...read('title: Mine', 'rollbook.yml').problems, ...read('title = Mine').problems]).toEqual([
    '1: This file is not read. Name it rollbook.yaml.',
    '1: This is not a setting. Write a name, a colon and a space, as in title: My Game.',
  ]);
});
