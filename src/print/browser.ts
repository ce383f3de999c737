import { launch, type Browser } from 'puppeteer-core';
import { Fault } from '../dice/fault.ts';
import { findBrowser } from './find-browser.ts';

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export async function launchBrowser(): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) throw new Fault('There is no browser to print with. Run "rollbook setup", or add --no-pdf.');
  // Chromium will not start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  try {
    return await launch({ executablePath, args: [...QUIET, ...sandbox, '--font-render-hinting=none'] });
  } catch (error) {
    throw new Fault(
      `${executablePath} would not start. Set CHROME_PATH to another browser.\n${(error as Error).message}`,
    );
  }
}
