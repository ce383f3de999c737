import { availableParallelism } from 'node:os';
import type { Browser, Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { launchBrowser } from './browser.ts';

export interface Job {
  title: string;
  /** How long it may take, in seconds, before the browser counts as hung. */
  patience: number;
  /** It can find a fault in the user's files, so it is worth running even after one has been found. */
  checks: boolean;
  run(tab: Tab): Promise<void>;
}

const MOST_TABS = 4;
const SECONDS_TO_CLOSE = 10;
const ADVICE = 'Build again, set CHROME_PATH to another browser, or add --no-pdf.';

class Breakdown extends Fault {}

/** Runs a job, and gives up on it as soon as the browser crashes or the job's time is up. */
async function watched(browser: Browser, tab: Promise<Tab>, { title, patience, run }: Job) {
  const breakdown = (what: string) => new Breakdown(`The browser ${what} while printing "${title}". ${ADVICE}`);
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise<void>((done, failed) => {
      timer = setTimeout(() => failed(breakdown(`hung for ${Math.round(patience)} s`)), patience * 1000);
      tab
        .then((open) => run(open.removeAllListeners('error').on('error', () => failed(breakdown('crashed')))))
        .then(done, failed);
    });
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw breakdown(browser.connected ? `failed (${(error as Error).message})` : 'crashed');
  } finally {
    clearTimeout(timer);
  }
}

/** Runs the jobs in the tabs of one browser. Their faults are reported together, but a breakdown stops them all. */
export async function runJobs(jobs: Job[]) {
  const plug = new AbortController();
  const browser = await launchBrowser({ signal: plug.signal, protocolTimeout: 0 });
  const queue = jobs.values();
  const faults = new Set<string>();

  async function work() {
    // A window each, because a tab in the background gives no screenshot.
    let tab: Promise<Tab> | undefined;
    for (const job of queue) {
      if (faults.size > 0 && !job.checks) continue;
      tab ??= browser.createBrowserContext().then(async (context) => {
        const page = await context.newPage();
        page.setDefaultTimeout(0);
        return page;
      });
      try {
        await watched(browser, tab, job);
      } catch (error) {
        if (error instanceof Breakdown) throw error;
        faults.add((error as Fault).message);
      }
    }
  }

  try {
    await Promise.all(Array.from({ length: Math.min(MOST_TABS, availableParallelism()) }, work));
  } catch (error) {
    plug.abort();
    throw error;
  } finally {
    const timer = setTimeout(() => plug.abort(), SECONDS_TO_CLOSE * 1000);
    await browser.close();
    clearTimeout(timer);
  }
  if (faults.size > 0) throw new Fault([...faults].toSorted().join('\n'));
}
