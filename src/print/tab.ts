import type { Page as Tab } from 'puppeteer-core';
import { PIXELS_PER_MM, type Paper } from '../library/paper.ts';
import { requireSystemFont } from './letters.ts';

export interface PrintSettings {
  /** Where the built site is being served. */
  root: string;
  /** Where it will be published. */
  address?: string;
  papers: Paper[];
  thumbnails: boolean;
}

export interface Printed {
  pdfs: Partial<Record<Paper, Uint8Array>>;
  thumbnail?: Uint8Array;
  pages: number;
  /** For a volume, the page of each anchor. */
  anchors?: Record<string, number>;
  /** For a pack, the pages of the book that it gives, by anchor. */
  cited?: Record<string, number>;
}

const THUMBNAIL_WIDTH = 240;

export async function openRoute(tab: Tab, route: string, settings: PrintSettings) {
  await tab.goto(settings.root + route.slice(1));
  await readyToPrint(tab, settings);
}

/** Loads the open page's fonts and pictures, and leaves no link that leads to this machine. */
export async function readyToPrint(tab: Tab, { root, address }: PrintSettings) {
  await requireSystemFont(tab);
  await tab.evaluate(
    async (served, published) => {
      for (const link of document.querySelectorAll('a')) {
        if (link.origin !== location.origin || link.getAttribute('href')!.startsWith('#')) continue;
        if (published && link.href.startsWith(served)) link.href = published + link.href.slice(served.length);
        else link.removeAttribute('href');
      }
      // A font loads when it is first drawn, which for a running head is too late.
      const letters = [...new Set(document.body.textContent)].join('');
      const faces = new Set(
        [...document.fonts].map(
          ({ style, weight, family }) => `${style} ${weight} 1em "${family.replaceAll('"', '')}"`,
        ),
      );
      for (const image of document.images) image.loading = 'eager';
      await Promise.all([...faces].map((face) => document.fonts.load(face, letters)));
      await Promise.allSettled([...document.images].map((image) => image.decode()));
    },
    root,
    address,
  );
}

/** Chromium gives a PDF the language of its page only if it is tagged. */
export const languageOn = (tab: Tab): Promise<string> => tab.evaluate(() => document.documentElement.lang);

/** Frees the memory of the tab's earlier pages, which Chromium keeps for its Back button. It takes a moment. */
export async function forgetEarlierPages(tab: Tab) {
  const session = await tab.createCDPSession();
  await session.send('Page.resetNavigationHistory');
  await session.send('HeapProfiler.collectGarbage');
  await session.detach();
}

/** A small picture of the top of the open page. The sizes are in millimetres. */
export async function thumbnailOf(tab: Tab, size: { width: number; height: number }): Promise<Uint8Array> {
  const [width, height] = [Math.round(size.width * PIXELS_PER_MM), Math.round(size.height * PIXELS_PER_MM)];
  await tab.setViewport({ width, height });
  const clip = { x: 0, y: 0, width, height, scale: THUMBNAIL_WIDTH / width };
  return tab.screenshot({ type: 'webp', quality: 70, clip });
}
