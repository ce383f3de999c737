import { expect, test } from 'vitest';
import { project, readBack, squeezed } from './pdf.ts';
import { players, soon } from './player.ts';

const visit = players();
const field = (label) => `[aria-label="${label}"]`;
const valueOf = (tab, label) =>
  tab.page.$eval(field(label), (input) => (input.type === 'checkbox' ? input.checked : input.value));

async function live(tab, name) {
  await tab.go(`/live/${name}/`);
  await tab.page.waitForSelector('[data-live]');
  return tab;
}
const open = async (name, options?) => live(await visit('/credits/', options), name);

test('every sheet fits a phone, and has an input in each blank and box', async () => {
  const tab = await visit('/credits/');
  for (const { slug } of project.pages.filter(({ kind }) => kind === 'sheet')) {
    await live(tab, slug);
    const bare = await tab.count('.live-sheet :is(.line, .lines, .box):not(:has(input, textarea))');
    expect({ slug, bare, scrolls: await tab.scrollsSideways() }).toEqual({ slug, bare: 0, scrolls: false });
  }
});

test('writing outlasts a reload mid-word, reaches a second tab, and is undone a field at a time', async () => {
  const tab = await open('quest-record');
  await tab.page.type(field('Quest'), 'The Bell\n');
  await tab.reach(field('Clue Points 2'));
  await tab.page.type(field('Goal'), 'Get it ba');
  await live(tab, 'quest-record');
  const read = (one) => Promise.all(['Quest', 'Clue Points 2', 'Goal'].map((label) => valueOf(one, label)));
  expect(await read(tab)).toEqual(['The Bell', true, 'Get it ba']);

  const other = await tab.anotherTab('/live/quest-record/');
  await other.tap('Undo writing Goal');
  await other.tap('Undo the tick at Clue Points 2');
  await tab.page.bringToFront();
  await soon(() => read(tab)).toEqual(['The Bell', false, '']);
  await tab.tap('Start again');
  await soon(() => valueOf(tab, 'Quest')).toBe('');
  await tab.tap('Undo erasing the sheet');
  await soon(() => valueOf(tab, 'Quest')).toBe('The Bell');
});

test('a tracker rolls and marks its row, and prints as it stands, with writing as text', async () => {
  const tab = await open('monster');
  await tab.useRealDice();
  await tab.tap('Roll d10');
  await tab.throws(5);
  await soon(() => valueOf(tab, 'Mark 5')).toBe(true);
  await tab.page.type(field('Enemy, 1'), '<b>Ogre</b>');
  await Promise.all([tab.page.waitForNavigation(), tab.reach('#sheet-tools button:last-child')]);
  await tab.page.waitForSelector('.sheet');
  const { pages } = await readBack(await tab.page.pdf({ format: 'letter' }));
  expect(pages).toHaveLength(1);
  expect(pages[0].text).toContain('5×Random.');
  expect(pages[0].text).toContain(squeezed('<b>Ogre</b>'));
  await tab.go('/print/trackers/');
  expect(await tab.text('[data-log=enemies] td:first-child')).toMatch(/^<b>Ogre<\/b>/);
});

test("a table rolls with its sheet's own values, whatever the campaign's are", async () => {
  const tab = await open('simplified-crawl');
  await tab.useRealDice();
  await tab.reach('[data-table="battlemap/story-point"] .main');
  await tab.throws(33);
  // 15 + tier in the simplified crawl, and 14 + tier in the full one that a campaign starts with.
  await soon(() => tab.text('#tray')).toContain('Make a DC 16 Intelligence check');
});
