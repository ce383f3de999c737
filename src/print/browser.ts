import { launch, type Browser, type LaunchOptions } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { findBrowser } from './find-browser.ts';

export const FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--font-render-hinting=none',
  // Each window would otherwise start renderers for an address bar that nobody sees.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  '--disable-gpu',
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export async function browserPath(): Promise<string> {
  const path = await findBrowser();
  if (path) return path;
  throw new Fault('There is no browser to print with. Run "rollbook setup", or add --no-pdf.');
}

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = await browserPath();
  try {
    return await launch({ ...options, executablePath, args: [...FLAGS] });
  } catch (error) {
    throw new Fault(
      `${executablePath} would not start. Set CHROME_PATH to another browser.\n${(error as Error).message}`,
    );
  }
}
