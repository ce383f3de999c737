// A roll on a phone: the script that its page fetches, and the time from the tap to the frame that shows it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { seededDice } from '../../src/dice/seeded.ts';
import { launchBrowser } from '../../src/print/browser.ts';
import { childrenOf, type Result } from '../../src/roll/result.ts';
import { onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import type { TableFolder } from '../../src/app/table-store/table-store.ts';
import { serveSite } from '../../src/output/server.ts';
import { BUDGET, scriptFetchedBy } from './page-script.ts';
import type { Context, Row } from './row.ts';
import { median } from './timing.ts';

// TypeScript's DOM types lack it.
declare const scheduler: { postTask(task: () => void, options: { priority: string }): unknown };

const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
const ROLL = '[data-table] form .main';
const FRAME = 1000 / 60;
const ALLOWED = 2 * FRAME;
const TAPS = 42;

const depthOf = (node: Result): number => 1 + Math.max(0, ...childrenOf(node).map(depthOf));

/** The table whose results nest deepest, over a hundred rolls of each. */
function deepestTable(site: string): string {
  const data = join(site, 'data');
  const folders = readdirSync(data)
    .filter((name) => name !== 'all.folders.json')
    .map((name): TableFolder => JSON.parse(readFileSync(join(data, name), 'utf8')));
  const library = {
    tables: new Map(folders.flatMap(({ tables }) => tables.map((table) => [table.id, table]))),
    variables: folders.find(({ variables }) => variables)!.variables!,
  };
  const dice = seededDice(1);
  const depths = [...library.tables.keys()].map((id) => {
    let depth = 0;
    for (let rolls = 0; rolls < 100; rolls++) depth += depthOf(roll(library, onTable(id), FRESH, dice).roll.result);
    return { id, depth };
  });
  return depths.toSorted((a, b) => b.depth - a.depth)[0]!.id;
}

/** Runs in the page: times the next click, up to the end of painting the first frame that can show what it did. */
function watchTap(empty: boolean) {
  const time = new Promise<number>((done) => {
    function clicked(event: Event) {
      // An urgent task is the first to run once the frame is painted.
      const stop = () => done(performance.now() - event.timeStamp);
      const painted = () => requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
      if (empty) {
        event.preventDefault();
        return void painted();
      }
      // A roll changes nothing in the tray until it has its result.
      const observer = new MutationObserver(() => (observer.disconnect(), painted()));
      observer.observe(document.querySelector('#tray')!, { childList: true, characterData: true, subtree: true });
    }
    addEventListener('click', clicked, { capture: true, once: true });
  });
  return { time };
}

async function tap(page: Page, empty: boolean) {
  const watch = await page.evaluateHandle(watchTap, empty);
  // A player pauses between taps, and does not keep time with the display.
  await new Promise((later) => setTimeout(later, 250 + Math.random() * FRAME));
  await page.tap(ROLL);
  return watch.evaluate(({ time }) => time);
}

async function timeTaps(site: string, route: string) {
  const server = await serveSite(site, { base: '/', port: 0 });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport(PHONE);
    // The one download for offline play is no part of a tap.
    await page.evaluateOnNewDocument('delete Navigator.prototype.serviceWorker');
    await page.goto(server.url + route, { waitUntil: 'networkidle0' });
    await page.emulateCPUThrottling(4);
    const [rolls, empties]: [number[], number[]] = [[], []];
    while (rolls.length < TAPS) {
      empties.push(await tap(page, true));
      rolls.push(await tap(page, false));
    }
    const { bytes } = await scriptFetchedBy(page);
    return { bytes, first: rolls[0]!, ours: median(rolls.slice(1)), empty: median(empties.slice(1)) };
  } finally {
    await browser.close();
    server.close();
  }
}

export async function measure({ site }: Context): Promise<Row[]> {
  const table = deepestTable(site);
  const route = `tables/${table}/`;
  const { bytes, first, ours, empty } = await timeTaps(site, route);
  return [
    {
      work: 'Script that a table page fetches until idle, and to roll',
      ours: `${(bytes / 1000).toFixed(1)} kB gzipped`,
      peer: 'Starlight: about 31 kB with no roller (not measured here)',
      target: `at most ${BUDGET / 1000} kB`,
      met: bytes <= BUDGET,
    },
    {
      work: `Tap to painted result on ${table}, CPU slowed 4×`,
      ours: `${ours.toFixed(1)} ms (the first tap: ${first.toFixed(0)} ms)`,
      peer: `An empty click handler: ${empty.toFixed(1)} ms`,
      target: `at most two frames (${ALLOWED.toFixed(1)} ms) more`,
      met: ours <= empty + ALLOWED,
    },
  ];
}
