import { Fault } from '../dice/fault.ts';
import { findBrowser } from '../print/find-browser.ts';
import { installBrowser } from '../print/install-browser.ts';

export async function run() {
  if (!(await findBrowser())) await installBrowser(console.error);
  const browser = await findBrowser();
  if (!browser) throw new Fault('A browser was installed, but cannot be found. Set CHROME_PATH to it.');
  console.error(`PDFs will be printed with ${browser}.`);
}
