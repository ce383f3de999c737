// Plays the starter's game to its end in a browser, edits its sheet, builds again, and looks for the play.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';

const jiti = createJiti(import.meta.url);
const { serveSite } = await jiti.import('../src/output/server.ts');
const { launchBrowser } = await jiti.import('../src/print/browser.ts');

/** Each hour's way, the dice that it throws, and then posts, daylight, grit and finds, as the tables' rows have it. */
const CROSSING = [
  ['wade', [6, 1], [2, 5, 3, 1]],
  ['keep to the planks', ['2 2'], [2, 4, 3, 1]],
  ['wade', [4], [4, 3, 2, 1]],
  ['keep to the planks', ['2 3'], [4, 2, 2, 1]],
  ['keep to the planks', ['1 3'], [4, 1, 2, 1]],
  ['keep to the planks', ['5 6'], [5, 0, 3, 1]],
  ['go on after dark', [3], [6, 0, 2, 1]],
];

const field = (label) => `[aria-label="${label}"]`;
const noWorker = ({ url }, response) => url.endsWith('/sw.js') && response.writeHead(404).end();

async function roll(page, link, dice) {
  // A key is never taken for half of a double tap.
  await (await page.waitForSelector(`.live-sheet ::-p-text(${link})`)).press('Enter');
  for (const faces of dice) {
    await page.waitForFunction(() => document.querySelector('.real-dice[open] input')?.value === '');
    await page.type('.real-dice input', `${faces}\n`);
  }
}

const tracksReach = (page, wanted) =>
  page.waitForFunction(
    (stops) =>
      String([...document.querySelectorAll('[data-track] :checked')].map((one) => one.parentElement.dataset.stop)) ===
      stops,
    {},
    String(wanted),
  );

function editSheet(game) {
  const file = join(game, 'content/sheets/marsh-log.mdx');
  const edited = readFileSync(file, 'utf8')
    .replace(
      '<Blanks id="traveller" labels="Traveller,',
      '<Blanks labels="Weather" />\n\n<Blanks id="traveller" labels="Your name,',
    )
    .replace('What it is*, Whose it was*', 'Where*, What it is*');
  writeFileSync(file, edited);
}

export async function tryMarsh(game, build) {
  const server = await serveSite(join(game, 'dist'), { base: '/', port: 0, intercept: noWorker });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 360, height: 740, isMobile: true, hasTouch: true });
    const open = () => page.goto(`${server.url}live/marsh-log/`).then(() => page.waitForSelector('[data-live]'));
    await open();
    await page.select('[data-preference=dice]', 'real');
    await page.type(field('Traveller'), 'Ilse\n');
    for (const [link, dice, tracks] of CROSSING) {
      await roll(page, link, dice);
      await tracksReach(page, tracks);
    }
    await page.type(field('What it is, 1'), 'A lantern\n');
    await page.type(field('Whose it was, 1'), 'The ferryman’s\n');
    await (await page.$(field('Returned, 1'))).press('Space');
    // 4, with no daylight and one find.
    await roll(page, 'make landfall', [4]);
    await page.waitForSelector('#tray ::-p-text(In Time)');

    editSheet(game);
    build();
    await open();
    await tracksReach(page, CROSSING.at(-1)[2]);
    const read = (label) =>
      page.$eval(field(label), (input) => (input.type === 'checkbox' ? input.checked : input.value));
    const labels = ['Weather', 'Your name', 'What it is, 1', 'Where, 1', 'Returned, 1'];
    assert.deepEqual(await Promise.all(labels.map(read)), ['', 'Ilse', 'A lantern', '', true]);
    assert.match(await page.$eval('#leftovers', (list) => list.textContent), /Whose it was, 1 The ferryman’s/);
  } finally {
    await browser.close();
    server.close();
  }
}

/** In `dev`, where a script that ran twice would make a tap take two hours. */
export async function tryOneHour(address) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(`${address}live/marsh-log/`);
    await page.waitForSelector('[data-live]');
    await roll(page, 'wade', []);
    await page.waitForSelector('#sheet-tools .undo:enabled');
    await (await page.$(field('Finds 4'))).press('Space');
    await page.waitForSelector(field('Undo setting Finds'));
    assert.equal(await page.$eval('[data-track=daylight] :checked', (stop) => stop.ariaLabel), 'Daylight 5');
  } finally {
    await browser.close();
  }
}
