import { availableParallelism } from 'node:os';
import type { Browser, Page as Tab } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { launchBrowser } from './browser.ts';

export interface Job<Result> {
  title: string;
  /** Of the jobs that are waiting, the lowest rank goes first. */
  rank: number;
  /** How long it may take, in seconds, before the browser counts as hung. */
  patience: number;
  /** It can find a fault in the user's files, so it is worth running even after one has been found. */
  checks: boolean;
  run(tab: Tab): Promise<Result>;
}

const MOST_TABS = 4;
const SECONDS_TO_CLOSE = 10;
const ADVICE = 'Build again, set CHROME_PATH to another browser, or add --no-pdf.';

class Breakdown extends Fault {}

/** Runs a job, and gives up on it as soon as the browser crashes or the job's time is up. */
async function watched<Result>(browser: Browser, tab: Promise<Tab>, { title, patience, run }: Job<Result>) {
  const breakdown = (what: string) => new Breakdown(`The browser ${what} while printing "${title}". ${ADVICE}`);
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Result>((done, failed) => {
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

// A window each, because a tab in the background gives no screenshot.
async function newTab(browser: Browser): Promise<Tab> {
  const tab = await (await browser.createBrowserContext()).newPage();
  tab.setDefaultTimeout(0);
  return tab;
}

interface Desk {
  tab?: Promise<Tab>;
}

/** One browser, started by its first job, with a tab for each core. A breakdown fails every job alike. */
export class Press {
  private readonly plug = new AbortController();
  private readonly free = Array.from({ length: Math.min(MOST_TABS, availableParallelism()) }, (): Desk => ({}));
  private readonly waiting: { rank: number; start(desk: Desk): void }[] = [];
  private browser?: Promise<Browser>;
  private fault?: Fault;
  private breakdown?: Breakdown;

  async run<Result>(job: Job<Result>): Promise<Result> {
    const desk = this.free.pop() ?? (await new Promise<Desk>((start) => this.waiting.push({ rank: job.rank, start })));
    try {
      if (this.breakdown || (this.fault && !job.checks)) throw this.fault;
      const browser = await (this.browser ??= launchBrowser({
        signal: this.plug.signal,
        protocolTimeout: 0,
        networkEnabled: false,
      }));
      return await watched(browser, (desk.tab ??= newTab(browser)), job);
    } catch (error) {
      this.fault ??= error as Fault;
      if (error instanceof Breakdown) {
        this.breakdown ??= error;
        this.plug.abort();
      }
      throw this.breakdown ?? error;
    } finally {
      const next = this.waiting.sort((a, b) => a.rank - b.rank).shift();
      if (next) next.start(desk);
      else this.free.push(desk);
    }
  }

  async close() {
    const browser = await this.browser?.catch(() => undefined);
    const timer = setTimeout(() => this.plug.abort(), SECONDS_TO_CLOSE * 1000);
    await browser?.close();
    clearTimeout(timer);
  }
}
