// The built site passes these checks, so this shows that they can fail.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { OLDEST_BROWSERS } from '../../src/site/oldest-browsers.ts';
import { folderWith } from '../support.ts';
import { cssFeatures } from './css.ts';
import { readPage } from './html.ts';
import { parseAsOldest, scriptFeatures } from './scripts.ts';
import { lacking } from './support.ts';

const failsOnIos = (features) => features.some((feature) => lacking(feature).includes('safari_ios'));

test.each([
  [':root { --ink: light-dark(#000, #fff) }', true],
  ['a { & b { color: red } }', true],
  ['a { @media print { color: red } }', true],
  ['a:popover-open { color: red }', true],
  ['a { text-decoration: underline dotted }', true],
  ['a { backdrop-filter: blur(1px) }', true],
  ['a { width: 1rcap }', true],
  ['@starting-style { a { opacity: 0 } }', true],
  ['@media (scripting: none) { a { color: red } }', true],
  ['@container (width < 1rem) { a:has(b) { height: 1dvh; color: color-mix(in srgb, red, blue) } }', false],
])('%s is too new for iOS 16.4: %s', (css, isTooNew) => {
  expect(failsOnIos(cssFeatures(css))).toBe(isTooNew);
});

test.each([
  ['<div popover></div>', true],
  ['<search></search>', true],
  ['<details name="one"></details>', true],
  ['<p style="color: light-dark(red, blue)"></p>', true],
  ['<style>a { & b { color: red } }</style>', true],
  ['<dialog inert><input type="search"></dialog>', false],
])('%s is too new for iOS 16.4: %s', (html, isTooNew) => {
  expect(failsOnIos(readPage(html).features)).toBe(isTooNew);
});

test('a script is too new for iOS 16.4 if it uses a later method, global or attribute', () => {
  const scripts = {
    'group.js': ['Object.groupBy([], String)', true],
    'promise.js': ['Promise.withResolvers()', true],
    'response.js': ['Response.json(1)', true],
    'untyped.js': ['export const both = (one, other) => one.union(other)', true],
    'iterator.js': ['new Map().keys().map(String)', true],
    'global.js': ['requestIdleCallback(print)', true],
    'window.js': ['window.requestIdleCallback(print)', true],
    'element.ts': ['export const show = (menu?: HTMLDivElement) => menu?.showPopover()', true],
    'tag.tsx': ['export const menu = <div popover="auto" />', true],
    'old.js': ['structuredClone([1].toSorted().findLast(Boolean)); new Response().json()', false],
    'own.js': ['const requestIdleCallback = () => {}; requestIdleCallback(); ({ union() {} }).union()', false],
  };
  const folder = folderWith(Object.fromEntries(Object.entries(scripts).map(([name, [code]]) => [name, code])));
  const features = scriptFeatures(Object.keys(scripts).map((name) => join(folder, name)));
  for (const [name, [, isTooNew]] of Object.entries(scripts)) {
    expect([name, failsOnIos(features.get(join(folder, name)))]).toEqual([name, isTooNew]);
  }
});

test.each(['/[a--b]/v', '/(?i:a)/', '/(?<a>1)|(?<a>2)/', 'using a = b', 'import a from "a" with { type: "json" }'])(
  'the syntax of %s is too new',
  (code) => expect(() => parseAsOldest(code)).toThrow(SyntaxError),
);

test('the docs name the oldest browsers', () => {
  const { safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(readFileSync(join(PACKAGE_ROOT, 'docs/hosting.md'), 'utf8')).toContain(
    `Safari and iOS ${safari}, Chrome and Edge ${chrome}, and Firefox ${firefox}`,
  );
});
