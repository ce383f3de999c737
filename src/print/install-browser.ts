import { spawnSync } from 'node:child_process';
import { Browser, install } from '@puppeteer/browsers';
import which from 'which';
import { Fault } from '../dice/fault.ts';
import { DOWNLOADS } from './find-browser.ts';

const BY_HAND = 'Install Chrome, Chromium or Edge yourself, or set CHROME_PATH to one.';

function apt(...words: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync('apt-get', words, { stdio: ['ignore', 2, 2], env }).status === 0;
}

export async function installBrowser(say: (notice: string) => void) {
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    say("No browser found. Installing Debian's chromium package with apt-get, to print the PDFs.");
    // One stale package list fails the update, though the install may still go through.
    apt('update', '-q');
    if (apt('install', '-qy', '--no-install-recommends', 'chromium')) return;
    throw new Fault(`apt-get could not install chromium. ${BY_HAND}`);
  }
  say(`No browser found. Downloading Chrome for Testing into ${DOWNLOADS}, to print the PDFs.`);
  const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
  try {
    await install({
      browser: Browser.CHROME,
      buildId: PUPPETEER_REVISIONS.chrome,
      cacheDir: DOWNLOADS,
      baseUrl: process.env.PUPPETEER_DOWNLOAD_BASE_URL,
      downloadProgressCallback: 'default',
    });
  } catch (error) {
    throw new Fault(`The download failed: ${(error as Error).message.split('\n')[0]}\n${BY_HAND}`);
  }
}
