import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { accentShades, channelsOf, HOUSE_RED } from '../../src/site/accent.ts';
import { tintIcon } from '../../src/site/tint-icon.ts';

const css = readFileSync(join(PACKAGE_ROOT, 'src/site/styles/base.css'), 'utf8');
const shadesOf = (name) => new RegExp(`--${name}: light-dark\\(.*?(?<light>#\\w+).*?(?<dark>#\\w+)`).exec(css).groups;
const { Color, getContrast } = axe.commons.color;
const contrast = (...pair) => getContrast(...pair.map((hex) => new Color(...channelsOf(hex), 1)));
const colours = fc.integer({ min: 0, max: 0xffffff }).map((number) => `#${number.toString(16).padStart(6, '0')}`);

test('any accent has AA contrast with every ground of both themes, as axe measures it', () => {
  const examples = ['#000000', '#ffffff', '#ffff00', '#0000ff', '#808080'].map((hex) => [hex]);
  const readable = fc.property(colours, (hex) => {
    for (const [theme, shade] of Object.entries(accentShades(hex))) {
      for (const ground of ['paper', 'raised', 'glow', 'on-accent']) {
        expect(contrast(shade, shadesOf(ground)[theme])).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
  fc.assert(readable, { seed: 1, numRuns: 300, examples });
});

test('an accent that can be read already is left as it is', () => {
  expect([accentShades('#1f3f8c').light, accentShades('#ffff00').dark]).toEqual(['#1f3f8c', '#ffff00']);
  expect(accentShades().light).toBe(shadesOf('accent').light);
});

test('a blue stays blue, and is lightened no more than it must be', () => {
  const { dark } = accentShades('#0000ff');
  expect(dark).toMatch(/^#(..)\1ff$/);
  expect(contrast(dark, shadesOf('glow').dark)).toBeLessThan(4.7);
});

test.each(['192', '512', 'maskable'])('the home-screen icon %s takes the accent in place of our red', (name) => {
  const png = readFileSync(join(PACKAGE_ROOT, `src/site/icons/${name}.png`));
  const holds = (bytes, hex) => bytes.includes(Buffer.from(channelsOf(hex)));
  const tinted = tintIcon(png, '#1f3f8c');
  expect([holds(png, HOUSE_RED), holds(tinted, HOUSE_RED), holds(tinted, '#1f3f8c')]).toEqual([true, false, true]);
});
