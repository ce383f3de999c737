// Taps on a slowed phone, timed to the frame that shows what they did.
import type { Page } from 'puppeteer-core';
import { serveSite } from '../../src/output/server.ts';
import { launchBrowser } from '../../src/print/browser.ts';
import { median } from './timing.ts';

// TypeScript's DOM types lack it.
declare const scheduler: { postTask(task: () => void, options: { priority: string }): unknown };

const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
export const FRAME = 1000 / 60;

/**
 * Runs in the page: times the next click, up to the end of painting the first frame that can show what it did.
 * With nothing to watch, the click is not let through.
 */
function watchTap(watched?: string) {
  const time = new Promise<number>((done) => {
    function clicked(event: Event) {
      // An urgent task is the first to run once the frame is painted.
      const stop = () => done(performance.now() - event.timeStamp);
      const painted = () => requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
      if (!watched) {
        event.preventDefault();
        event.stopPropagation();
        return void painted();
      }
      // A tap changes nothing there until it has its result.
      const observer = new MutationObserver(() => (observer.disconnect(), painted()));
      observer.observe(document.querySelector(watched)!, { childList: true, characterData: true, subtree: true });
    }
    addEventListener('click', clicked, { capture: true, once: true });
  });
  return { time };
}

async function tap(page: Page, button: string, watched?: string) {
  const watch = await page.evaluateHandle(watchTap, watched);
  // A player pauses between taps, and does not keep time with the display.
  await new Promise((later) => setTimeout(later, 250 + Math.random() * FRAME));
  await page.tap(button);
  return watch.evaluate(({ time }) => time);
}

/** Taps a button by turns with an empty handler. `watched` is the part of the page that shows the result. */
export async function timeTaps(page: Page, button: string, watched: string, count: number) {
  await page.emulateCPUThrottling(4);
  const [taps, empties]: [number[], number[]] = [[], []];
  while (taps.length < count) {
    empties.push(await tap(page, button));
    taps.push(await tap(page, button, watched));
  }
  return { first: taps[0]!, ours: median(taps.slice(1)), empty: median(empties.slice(1)) };
}

export async function onPhone<T>(site: string, route: string, work: (page: Page) => Promise<T>): Promise<T> {
  const server = await serveSite(site, { base: '/', port: 0 });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setViewport(PHONE);
    // The one download for offline play is no part of a tap.
    await page.evaluateOnNewDocument('delete Navigator.prototype.serviceWorker');
    await page.goto(server.url + route, { waitUntil: 'networkidle0' });
    return await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}
