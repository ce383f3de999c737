import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { rollbook } from '../command.ts';
import { folderWith } from '../support.ts';
import { BY_NC, WHOLE_GAME } from '../whole-game.ts';
import { hosted } from './hosting-support.ts';
import { readBack } from './pdf.ts';
import { BASE, noWorker, players, soon } from './player.ts';

const OURS =
  /D&D|\b(5e|SRD|levels?|tiers?|hero(es)?|party|monsters?|spells?|boons?|banes?|quests?|toolbox|compendium|wizards)\b/gi;

const visit = players();

/** All that a page says, folded away or not, with its title, description and labels. */
function wordsOnPage() {
  for (const unread of document.querySelectorAll('script, style')) unread.remove();
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) words.push(walker.currentNode.textContent);
  for (const name of ['content', 'aria-label', 'placeholder', 'title'])
    for (const one of document.querySelectorAll(`[${name}]`)) words.push(one.getAttribute(name));
  return words.join(' ');
}

test("someone else's game has a site and a book of its own, with no word of ours", async () => {
  const dir = folderWith(WHOLE_GAME);
  const dist = join(dir, 'dist');
  expect(rollbook(['build', '--base', BASE], dir)).toMatchObject({ status: 0 });
  const { url } = await hosted(dist, { intercept: noWorker });
  const tab = await visit('/', { root: url });
  expect(await tab.text('h1')).toBe('The Salt Road');
  expect(await tab.text('.level-menu summary')).toBe('Settings');
  await tab.click('.openers a');
  await soon(() => tab.count('.log li')).toBe(1);

  await tab.go('/tables/salt/weather/storms/omen/');
  await tab.click('.crumb a:last-child');
  await tab.page.waitForSelector(':target');
  expect(await tab.text(':target')).toMatch(/^Great Storms$/i);

  const said = { manifest: readFileSync(join(dist, 'manifest.webmanifest'), 'utf8') };
  for (const file of readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.html'))) {
    await tab.page.goto(url + file.replace(/index\.html$/, ''));
    await tab.page.waitForNetworkIdle({ idleTime: 150 });
    said[file] = await tab.page.evaluate(wordsOnPage);
  }
  const { pdf } = await readBack(readFileSync(join(dist, 'pdf/a4/book.pdf')));
  said.book = (await extractText(pdf, { mergePages: true })).text;
  expect(said['journal/index.html']).toContain('Character 1');
  expect(
    Object.entries(said).flatMap(([name, words]) => words.match(OURS)?.map((one) => `${name}: ${one}`) ?? []),
  ).toEqual([]);

  for (const credits of [said['credits/index.html'], said.book])
    for (const words of ['The Saltmarsh Press', 'CC BY 4.0', 'CC BY-NC 4.0', BY_NC]) expect(credits).toContain(words);
  expect(said.book).not.toContain('Source:');
  const part = (await pdf.getOutline()).find(({ title }) => title === 'The Salt Road');
  expect(part.items.map(({ title }) => title)).toEqual(['Wind & <Tide>', 'Questions', 'Truths']);
  expect(part.items[0].items.map(({ title }) => title)).toContain('Great Storms');
});
