import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { backupOf, FIRST_DAY, MARKUP, played, WEEK } from '../campaign-book/played.ts';
import { front, note, restore, stored } from '../campaign/keeper.ts';
import { MM, readBack, squeezed } from './pdf.ts';
import { players, soon } from './player.ts';

const visit = players();
const BOOK = '/print/campaign/';

const isSet = (tab) => soon(() => tab.text('.chooser .main')).toBe('Print, or save as PDF');

async function restored(backup) {
  const tab = await visit('/journal/');
  await restore(tab, backup);
  await soon(() => tab.text('main')).toContain('Restored');
  return tab;
}

async function bookOf(backup) {
  const tab = await (await restored(backup)).go(BOOK);
  await isSet(tab);
  return tab;
}

/** Those of these words that do not follow one another in the text. */
function outOfOrder(text, ...all) {
  let from = 0;
  return all.filter((words) => {
    const at = text.indexOf(squeezed(words), from);
    from = Math.max(from, at);
    return at < 0;
  });
}

test('the journal leads to a book that prints the story, the cast and every map, and writes nothing', async () => {
  const source = played();
  const { state } = source.campaign;
  const tab = await restored(backupOf(source));
  const saved = () => Promise.all(['campaigns', 'journal', 'history', 'games'].map((name) => stored(tab, name)));
  const before = await saved();
  await Promise.all([tab.page.waitForNavigation(), tab.reach('::-p-aria([name="Make a book"])')]);
  await isSet(tab);
  expect(await tab.scrollsSideways()).toBe(false);
  await tab.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  const town = state.places[0].game;

  for (const format of ['letter', 'a4']) {
    const { pages } = await readBack(await tab.page.pdf({ format }));
    const [cover, contents, ...rest] = pages;
    // The running head and the page's number may fall within a sentence.
    const body = rest.flatMap(({ items, top }) => items.filter(({ y }) => y > 18 * MM && y < top - 19 * MM));
    const text = body.map((item) => item.text).join('');
    expect(cover.text).toBe(squeezed('The "Weir" <b>Wars</b> The adventures of Ilse 2 – 16 March 2026'));
    expect(outOfOrder(contents.text, 'Sitting 1', 'The toll gate', 'Sitting 3', 'Odile', 'Ottergate')).toEqual([]);
    expect(
      outOfOrder(
        text,
        'Sitting 1',
        '2 March 2026',
        'The toll gate',
        `We paid twice, and the miller laughed. ${MARKUP}`,
        'Sitting 2',
        'Ambush at the weir',
        'Fight You beat a goblin.',
        'Sitting 3',
        'The long way home',
        'The Cast',
        'Ilse Level 3 human fighter',
        'Villains',
        'Odile the miller',
        'Wants A dry cellar',
        'Brannoch Secret Cannot swim',
        'The missing ferry',
        'The Atlas',
        'Ottergate',
        'North is up',
        town.parts.people.text,
        town.districts[town.walk.district].shops[0].trade,
        'street 2',
        'Dungeon Level 1.',
        '1. Entrance.',
        'Realm Crawl The realm.',
        'Cavern Level 1.',
        'Castle The bailey.',
        'The Salt Stair Battlemap Crawl Map 7.',
        'Story Point',
        'Mini Quests Level 1.',
        'Paul Bimler',
        'System Reference Document 5.1',
      ),
    ).toEqual([]);
    expect(pages.map((page) => page.text).join('')).not.toMatch(/toll-keeper|swingsandmisses|Print,orsave/);
    for (const { items, number, right, top } of pages.slice(1)) {
      const isOut = ({ x, y, width, size }) => Math.min(x, y, right - x - width, top - y - size * 0.7) < 12 * MM;
      expect(items.filter((item) => isOut(item) || item.size < 8.99)).toEqual([]);
      expect(items.filter(({ y }) => y < 18 * MM).map((item) => item.text)).toEqual([String(number)]);
    }
  }
  expect(await tab.count('.campaign-book img')).toBe(0);
  expect(await saved()).toEqual(before);
});

test('parts and sittings can be left out, a reload keeps that, and another tab’s note arrives', async () => {
  const tab = await bookOf(backupOf(played()));
  await tab.page.select('::-p-aria([name="From sitting"][role="combobox"])', '1');
  for (const part of ['The cast', 'Maps']) await tab.click(`.parts label::-p-text(${part})`);
  await tab.page.reload();
  await isSet(tab);
  expect(await tab.text('.opening, .sitting h3, .cover footer p:first-child')).toBe(
    'Sittings 2 to 3 of 3\nThe Story\nSitting 2 9 March 2026\nSitting 3 16 March 2026\nThe Atlas',
  );
  expect([await tab.count('figure'), await tab.count('.gazetteer')]).toEqual([0, 1]);
  await note(await tab.anotherTab('/journal/'), 'Home at last');
  await (
    await front(tab)
  ).page.waitForFunction(() => document.querySelector('.chooser').textContent.includes('of your 4'));
  await tab.page.select('::-p-aria([name="To sitting"][role="combobox"])', '3');
  await soon(() => tab.text('.written')).toBe('Home at last');
});

test('a long campaign opens on its latest sittings, and the browser’s Print gets all that is chosen at once', async () => {
  const campaign = { ...newCampaign('long'), written: 2400 };
  const journal = Array.from({ length: 2400 }, (_, at) => ({
    campaign: 'long',
    number: at + 1,
    time: FIRST_DAY + Math.floor(at / 600) * WEEK,
    title: 'Step',
    text: `${at + 1}`,
  }));
  const tab = await bookOf(backupOf({ campaign, journal }));
  expect(await tab.text('.chooser .note')).toContain('3 of your 4 sittings');
  const lines = await tab.page.$eval('.chooser select', async (select) => {
    select.value = '0';
    select.dispatchEvent(new Event('change'));
    await Promise.resolve();
    const count = () => document.querySelectorAll('.sitting p').length;
    const waiting = count();
    dispatchEvent(new Event('beforeprint'));
    return [waiting, count()];
  });
  expect(lines).toEqual([1800, 2400]);
});

test('a game that is damaged, will not draw or has left the site costs only its own pages', async () => {
  const source = played();
  const { state } = source.campaign;
  state['play/cavern'].game = { areas: [null] };
  state['play/battlemap'].game.site.rooms[0].things = [{ kind: 'no such thing', at: [0, 0] }];
  state.places.push({ id: 9, screen: 'ferry', name: 'The night ferry', game: {} });
  const tab = await bookOf(backupOf(source));
  expect(await tab.text('.chooser [role=alert]')).toBe(
    'The night ferry is left out. Its game is not on this site.\nCavern is left out. It could not be drawn.',
  );
  expect(await tab.text('.place:not(:has(figure))')).toBe('The Salt Stair Battlemap CrawlThis could not be drawn.');
  expect(await tab.count('.place:has(figure)')).toBe(5);
});

test('an empty campaign says so, and one from the first release makes a book', async () => {
  const tab = await visit(BOOK);
  await soon(() => tab.text('#book')).toContain('There is nothing in My campaign to make a book of yet.');
  await restore(await tab.go('/journal/'), readFileSync(new URL('../fixtures/format-1/backup.json', import.meta.url)));
  await soon(() => tab.text('main')).toContain('Restored');
  await isSet(await tab.go(BOOK));
  expect(await tab.text('#book [role=alert], .place > div > .note')).toBe('');
  expect(await tab.text('.story')).toContain('A dying hand drew three linked rings');
  expect(await tab.text('.cast')).toContain('Orgolo, called the Tithe');
  expect(await tab.text('.gazetteer')).toContain('A midwife who knows which children were swapped');
  expect(await tab.text('figcaption b')).toMatch(/The bailey[^]*Level 1[^]*The realm[^]*The hamlet/);
});
