// Our own source and the games' are compiled alike, whatever the project around them is set up for.
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { PACKAGE_ROOT } from '../library/files.ts';
import { ENTRY_POINTS } from '../library/games.ts';
import { isInside } from '../output/paths.ts';
import { lowerCss } from './lower-css.ts';
import type { Site } from './site.ts';

const PREACT = /^(?:preact|@preact\/signals)(?:\/|$)/;
const PAGE_SCRIPT = /\.astro\?.*astro&type=script/;
/** With `?url` or `?raw`, Vite has made a script of it. */
const STYLESHEET = /\.css(?:\?(?!url|raw)|$)/;
/** Vite's mark for a path from the top of the disk. */
const MARKED = /^(?:\/@fs)+(?=\/)/;
const PRAGMA = '/** @jsxRuntime automatic */ /** @jsxImportSource preact */ ';

export const sourceFolders = ({ games }: Site): string[] => [
  join(PACKAGE_ROOT, 'src'),
  ...games.map(({ path }) => dirname(path)),
];

export function sources(site: Site): Plugin {
  const [ours = '', ...games] = sourceFolders(site);
  const isGame = (path: string) => !isInside(path, ours) && games.some((folder) => isInside(path, folder));
  // Astro takes a path under another top folder than its root's to be relative to that root, unless it is marked.
  const isFarScript = (id: string, root: string) =>
    PAGE_SCRIPT.test(id) &&
    id.startsWith('/') &&
    (isInside(id, ours) || isGame(id)) &&
    id.split('/')[1] !== root.split('/')[1];
  return {
    name: 'rollbook:sources',
    enforce: 'pre',
    async resolveId(source, importer = '', options) {
      const script = source.replace(MARKED, '');
      if (isFarScript(script, this.environment.config.root)) return `/@fs${script}`;
      if (MARKED.test(importer)) return this.resolve(source, importer.replace(MARKED, ''), options);
      if (Object.hasOwn(ENTRY_POINTS, source))
        return this.resolve(Reflect.get(ENTRY_POINTS, source), importer, options);
      // Hooks work only with the Preact that draws them.
      if (PREACT.test(source) && isGame(importer))
        return this.resolve(source, ENTRY_POINTS['rollbook/screen'], options);
      if (!site.isDev || options.ssr || !source.endsWith('.tsx')) return undefined;
      // Vite puts a version after an installed package's .ts files, but after a .tsx only if its importer has one.
      // With two addresses a module would run twice, so each gets the version that a .ts file does.
      const [found, known] = await Promise.all([
        this.resolve(source, importer, options),
        this.resolve('./game.ts', ENTRY_POINTS['rollbook/screen'], options),
      ]);
      const version = known?.id.split('?')[1];
      return found && version && isInside(found.id, ours) && !found.id.includes('?') ? `${found.id}?${version}` : found;
    },
    // On the first line, so that no other line moves.
    transform: (code, id) =>
      /\.[jt]sx(?:\?|$)/.test(id) && (isInside(id, ours) || isGame(id))
        ? { code: PRAGMA + code, map: null }
        : undefined,
  };
}

/** Runs once Vite has inlined each `@import`. A build target would reach the project's own styles too. */
export function sourceStyles(site: Site): Plugin {
  const folders = sourceFolders(site);
  return {
    name: 'rollbook:styles',
    transform: (code, id) =>
      STYLESHEET.test(id) && folders.some((folder) => isInside(id, folder))
        ? { code: lowerCss(code, id), map: null }
        : undefined,
  };
}
