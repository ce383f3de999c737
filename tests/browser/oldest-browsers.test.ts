import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { filesIn, PACKAGE_ROOT } from '../../src/library/files.ts';
import { cssFeatures } from '../compat/css.ts';
import { readPage } from '../compat/html.ts';
import { OPTIONAL, OPTIONAL_IN_LIBRARIES } from '../compat/optional.ts';
import { parseAsOldest, scriptFeatures } from '../compat/scripts.ts';
import { lacking } from '../compat/support.ts';
import { folderWith } from '../support.ts';

const read = ({ path }) => readFileSync(path, 'utf8');
// Pagefind's ready-made interfaces are written out, but never loaded.
const built = (kind) =>
  filesIn(inject('site')).filter(({ name }) => kind.test(name) && !/pagefind-(.*ui|highlight)\./.test(name));
const pages = built(/\.html$/).map((file) => ({ ...file, ...readPage(read(file)) }));

/** A line for each feature that one of the oldest browsers lacks, with a file that uses it. */
function tooNew(featuresByFile, optional = OPTIONAL) {
  const isOptional = (feature) =>
    Object.values(optional)
      .flat()
      .some((name) => `${feature}.`.startsWith(`${name}.`));
  const users = new Map([...featuresByFile].flatMap(([file, features]) => features.map((one) => [one, file])));
  return [...users]
    .filter(([feature]) => !isOptional(feature) && lacking(feature).length > 0)
    .map(([feature, file]) => `${feature} in ${file} is too new for ${lacking(feature).join(', ')}`);
}

test('the stylesheets use nothing newer than the oldest browsers', () => {
  const sheets = built(/\.css$/).map((file) => [file.name, cssFeatures(read(file))]);
  expect(sheets.flatMap(([, features]) => features)).toContain('css.selectors.has');
  expect(tooNew(sheets)).toEqual([]);
});

test('the pages, and the styles in them, use nothing newer than the oldest browsers', () => {
  expect(pages.flatMap(({ features }) => features)).toContain('html.elements.details');
  expect(tooNew(pages.map(({ name, features }) => [name, features]))).toEqual([]);
});

test('the scripts, with their libraries, search and the worker, use nothing newer than the oldest browsers', () => {
  const inline = [...new Set(pages.flatMap(({ scripts }) => scripts))];
  const folder = folderWith(Object.fromEntries(inline.map((code, at) => [`inline-${at}.js`, code])));
  const scripts = [...built(/\.m?js$/), ...filesIn(folder)];
  expect(scripts.map(({ name }) => basename(name))).toEqual(expect.arrayContaining(['sw.js', 'pagefind.js']));
  for (const file of scripts) expect(() => parseAsOldest(read(file)), `${file.name}`).not.toThrow();
  const features = scriptFeatures(scripts.map(({ path }) => path));
  expect(tooNew(features, { ...OPTIONAL, ...OPTIONAL_IN_LIBRARIES })).toEqual([]);
});

// The source has the types that a build strips, so more can be seen in it.
test('the source that runs in a browser uses nothing newer than the oldest browsers', () => {
  const source = filesIn(join(PACKAGE_ROOT, 'src')).filter(({ name }) =>
    /^(?:dice|table|roll|play|campaign|formats|app|games)\/.*\.tsx?$/.test(name),
  );
  const features = scriptFeatures(source.map(({ path }) => path));
  expect([...features.values()].flat()).toContain('api.HTMLDialogElement.showModal');
  expect(tooNew(features)).toEqual([]);
});
