// A campaign that has grown large, beside a new one and one a tenth its size.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import type { TableFolder } from '../../src/app/table-store/table-store.ts';
import { newCampaign, type NewEntry } from '../../src/campaign/campaign.ts';
import { backupText } from '../../src/campaign/write-backup.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { pinLine } from '../../src/play/pins.ts';
import { PIN_KINDS } from '../../src/play/told.ts';
import { lineOf, onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { FRAME, onPhone, timeTaps } from './phone.ts';
import { times, type Context, type Row } from './row.ts';
import { median, scratch } from './timing.ts';

const [ENTRIES, PINS] = [20_000, 500];
const TABLES = ['clues/dungeon', 'clues/urban', 'clues/wilderness'];
/** One that many entries have, one that the oldest alone has, and one that none has. */
const SOUGHT = ['door', 'zanzibar', 'xyzzy'];
const ROUNDS = 7;

/** A backup with this share of the entries and pins. */
function backupFile(site: string, share: number): string {
  const folder = (name: string): TableFolder => JSON.parse(readFileSync(join(site, `data/${name}.json`), 'utf8'));
  const tables = ['clues', 'wilderness', 'people', 'known', 'settlement'].flatMap((name) => folder(name).tables);
  const library = { tables: new Map(tables.map((table) => [table.id, table])), variables: folder('_').variables! };
  const dice = seededDice(1);
  function lineAt(at: number): NewEntry {
    const line = lineOf(roll(library, onTable(TABLES[at % TABLES.length]!), FRESH, dice).roll);
    if (at === 1) return { title: 'Note', text: 'A ship for Zanzibar', note: true };
    if (at % (ENTRIES / PINS) === 0) return pinLine({ kind: PIN_KINDS[at % 3]!, name: `Pin ${at}`, notes: line.text });
    return at % 15 === 2 ? { ...line, scene: `Scene ${at}` } : line;
  }
  const journal = Array.from({ length: ENTRIES * share }, (_, at) => {
    return { ...lineAt(at), campaign: 'long', number: at + 1, time: 1.7e12 + at * 60_000 };
  });
  const pins = Object.fromEntries(journal.flatMap(({ pin, number, time }) => (pin ? [[number, time]] : [])));
  const fresh = newCampaign('long');
  const campaign = { ...fresh, written: journal.length, state: { ...fresh.state, ...(share > 0 && { pins }) } };
  const file = join(scratch(), 'backup.json');
  writeFileSync(file, backupText({ playing: 'long', campaigns: [{ campaign, journal }], kept: [], tables: [] }));
  return file;
}

/** From the start of navigation until the element is in the page. */
async function timeOpening(page: Page, address: string, selector: string) {
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  await page.waitForSelector(selector);
  return page.evaluate(() => performance.now());
}

/** From the last key until the first result, or word that there is none. */
async function timeSearch(page: Page, words: string) {
  await page.keyboard.press('/');
  await page.waitForSelector('dialog.search ul');
  const taken = await page.evaluate(async (typed) => {
    const input = document.querySelector<HTMLInputElement>('dialog.search input')!;
    const status = document.querySelector('dialog.search [role=status]')!;
    const start = performance.now();
    input.value = typed;
    input.dispatchEvent(new Event('input'));
    const isDone = () => status.textContent!.startsWith('Nothing') || document.querySelector('dialog.search li');
    do await new Promise((later) => setTimeout(later));
    while (!isDone());
    return performance.now() - start;
  }, words);
  await page.keyboard.press('Escape');
  return taken;
}

async function repeated(time: () => Promise<number>) {
  const all: number[] = [];
  while (all.length < ROUNDS) all.push(await time());
  return median(all);
}

const measured = (site: string, share: number) =>
  onPhone(site, 'journal/', async (page) => {
    const root = new URL('..', page.url()).href;
    if (share > 0) {
      await (await page.waitForSelector('input[type=file]'))!.uploadFile(backupFile(site, share));
      await page.waitForSelector('.entries article', { timeout: 300_000 });
    }
    const opening = (route: string, selector: string) => repeated(() => timeOpening(page, root + route, selector));
    const [home, journal] =
      share > 0 ? [await opening('', '.continue li'), await opening('journal/', '.entries article')] : [0, 0];
    const searches: number[] = [];
    for (const words of share > 0 ? SOUGHT : []) searches.push(await repeated(() => timeSearch(page, words)));
    await page.goto(`${root}tables/words/keywords/`, { waitUntil: 'networkidle0' });
    const { ours: tap } = await timeTaps(page, '.controls .main', '#tray', 42);
    return { tap, home, journal, searches };
  });

export async function measure({ site }: Context): Promise<Row[]> {
  const [fresh, tenth, whole] = [await measured(site, 0), await measured(site, 0.1), await measured(site, 1)];
  const large = `${ENTRIES.toLocaleString('en-GB')} entries and ${PINS} pins`;
  const scaled = (work: string, ours: number, small: number): Row => ({
    work: `${work}, with ${large}`,
    ours: `${ours.toFixed(0)} ms (${times(ours / small)})`,
    peer: `A tenth as many: ${small.toFixed(0)} ms`,
    target: 'at most 3×',
    met: ours <= 3 * small,
  });
  return [
    {
      work: `Tap to painted result, with ${large}, CPU slowed 4×`,
      ours: `${whole.tap.toFixed(1)} ms`,
      peer: `A new campaign: ${fresh.tap.toFixed(1)} ms`,
      target: `as fast: within half a frame (${(FRAME / 2).toFixed(1)} ms)`,
      met: whole.tap <= fresh.tap + FRAME / 2,
    },
    scaled('Opening the home page', whole.home, tenth.home),
    scaled('Opening the journal', whole.journal, tenth.journal),
    ...SOUGHT.map((words, at) => scaled(`Searching for “${words}”`, whole.searches[at]!, tenth.searches[at]!)),
  ];
}
