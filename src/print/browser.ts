import { launch, type Browser, type LaunchOptions } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { browserFolder } from './browser-folder.ts';
import { findBrowser, findBrowsers } from './find-browser.ts';

export const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--font-render-hinting=none',
  // Each window would otherwise start a spare renderer, and more for an address bar that nobody sees.
  '--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  '--disable-gpu',
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const NO_BROWSER = 'There is no browser to print with. Run "rollbook setup", or add --no-pdf.';

export class StartFailure extends Fault {
  readonly reasons: string;

  constructor(reasons: string) {
    super(`${reasons}\nRun "rollbook setup", set CHROME_PATH to another browser, or add --no-pdf.`);
    this.reasons = reasons;
  }
}

export async function browserPath(): Promise<string> {
  const path = await findBrowser();
  if (path) return path;
  throw new Fault(NO_BROWSER);
}

/** However the browser or this process ends, the browser stops and its files go. */
async function start(executablePath: string, options: LaunchOptions): Promise<Browser> {
  const { remove, ...folder } = browserFolder();
  const controller = new AbortController();
  const kill = () => controller.abort();
  function cleanUp() {
    process.off('exit', cleanUp);
    kill();
    remove();
  }
  process.on('exit', cleanUp);
  options.signal?.addEventListener('abort', kill);
  try {
    const browser = await launch({
      ...options,
      ...folder,
      executablePath,
      args: [...FLAGS],
      signal: controller.signal,
    });
    browser.process()!.once('exit', cleanUp);
    return browser;
  } catch (error) {
    cleanUp();
    throw error;
  }
}

/** Starts the first browser that will start. */
export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const failures: string[] = [];
  for (const path of await findBrowsers()) {
    try {
      return await start(path, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall === 'mkdtemp') throw error;
      const lines = (error as Error).message
        .split('\n')
        .filter((line) => !/^(stderr:|TROUBLESHOOTING.*|\s*)$/.test(line));
      failures.push([`${path} would not start:`, ...lines.slice(0, 5)].join('\n  '));
    }
  }
  throw failures.length > 0 ? new StartFailure(failures.join('\n')) : new Fault(NO_BROWSER);
}
