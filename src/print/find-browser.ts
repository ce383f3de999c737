import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Browser, getInstalledBrowsers } from '@puppeteer/browsers';
import which from 'which';
import { Fault } from '../dice/fault.ts';

export const DOWNLOADS = process.env.PUPPETEER_CACHE_DIR ?? join(homedir(), '.cache', 'puppeteer');

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge', 'msedge'];

function usualPlaces(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': older } = process.env;
  const mac = ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
  );
  const programs = [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ];
  const windows = [PROGRAMFILES, older, LOCALAPPDATA].flatMap((root) =>
    root ? programs.map((one) => join(root, one)) : [],
  );
  return [...mac, ...windows];
}

/** The browser that CHROME_PATH names, else an installed one, else one that was downloaded. */
export async function findBrowser(): Promise<string | undefined> {
  const named = process.env.CHROME_PATH;
  if (named) {
    const path = which.sync(named, { nothrow: true });
    if (path) return path;
    throw new Fault(`CHROME_PATH is "${named}", but no program is there. Correct it, or unset it.`);
  }
  const installed =
    COMMANDS.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? usualPlaces().find(existsSync);
  if (installed) return installed;
  const downloaded = await getInstalledBrowsers({ cacheDir: DOWNLOADS });
  return downloaded.find((one) => one.browser === Browser.CHROME && existsSync(one.executablePath))?.executablePath;
}
