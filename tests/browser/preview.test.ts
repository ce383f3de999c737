import { expect, test } from 'vitest';
import { readBack, squeezed } from './pdf.ts';
import { players, soon } from './player.ts';

const visit = players();

test('a sheet’s preview prints on one page without its buttons, and leads back', async () => {
  const tab = await visit('/print/');
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Preview Quest Record')]);
  await tab.page.evaluate(() => (window.print = () => (window.printed = true)));
  await tab.click('.print-bar button');
  expect(await tab.page.evaluate('window.printed')).toBe(true);

  const { pages } = await readBack(await tab.page.pdf());
  expect(pages).toHaveLength(1);
  expect(pages[0].text).toContain(squeezed('Quest Record'));
  for (const words of ['Back to', 'Print']) expect(pages[0].text).not.toContain(squeezed(words));

  await tab.tap('Back to the sheets');
  await soon(() => tab.page.url()).toMatch(/\/print\/#for-battlemap$/);
});
