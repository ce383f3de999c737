import { fileURLToPath } from 'node:url';
import type { AstroConfig, HookParameters } from 'astro';
import { AstroError } from 'astro/errors';
import { Fault } from '../dice/fault.ts';
import { readConfig, type Options } from '../library/config.ts';
import { loadGames } from '../library/games.ts';
import { isPicture } from '../library/pictures.ts';
import { checkedProject } from '../library/project.ts';
import { asBase } from '../output/paths.ts';
import { writeStamp } from '../output/stamp.ts';
import { commandIn } from './command.ts';
import { compactPageScript } from './compact.ts';
import { catchUp } from './dev/catch-up.ts';
import { finishSite } from './finish.ts';
import { virtualModules } from './modules.ts';
import { contentPages } from './pages.ts';
import { cleanPictures } from './pictures.ts';
import { remarkRollbook } from './remark.ts';
import { routesOf } from './routes.ts';
import type { Site } from './site.ts';
import { sources, sourceStyles } from './sources.ts';

export interface Hooks {
  configDone(astro: HookParameters<'astro:config:done'>): void;
  buildDone(astro: HookParameters<'astro:build:done'>): Promise<void>;
}

/** Astro shows its own kind of error without a stack. */
function forAstro(error: unknown): never {
  throw error instanceof Fault ? new AstroError(error.message) : error;
}

function requireFolderPages({ build, trailingSlash }: AstroConfig) {
  if (build.format === 'directory' && trailingSlash !== 'never') return;
  throw new AstroError(
    "Rollbook's addresses end in a slash.",
    'Remove `build.format` and `trailingSlash` from your Astro config.',
  );
}

/** What our pages import. They are bundled, since the project may have other versions where its build would look. */
const PAGE_PACKAGES = [
  /^@?preact/,
  /^(?:uqr|fastest-levenshtein)$/,
  /^(?:htmlparser2|domhandler|domutils|domelementtype|dom-serializer|entities)$/,
];

/** A font is saved for offline play only if its alphabet is used, and a picture is cleaned as a file. */
const mayInline = (path: string) => (/\.woff2?$/.test(path) || isPicture(path) ? false : undefined);

export async function setUp(astro: HookParameters<'astro:config:setup'>, options: Options): Promise<Hooks> {
  const { config, logger } = astro;
  const command = commandIn(config);
  const dir = command?.dir ?? fileURLToPath(config.root);
  const isDev = astro.command === 'dev';
  const project = command?.project ?? (isDev ? undefined : await checkedProject(dir, options).catch(forAstro));
  const site: Site = {
    dir,
    workDir: fileURLToPath(new URL('rollbook', config.cacheDir)),
    options,
    base: asBase(config.base),
    pdf: (command?.pdf ?? true) && (options.pdf ?? true),
    isDev,
    only: command?.only,
    games: project?.games ?? (await loadGames(dir, readConfig(dir, [], options), [])),
    project,
    edits: 0,
  };

  for (const route of routesOf(site, fileURLToPath(new URL('pages', config.srcDir)))) astro.injectRoute(route);
  astro.addMiddleware({ entrypoint: new URL('../site/middleware.ts', import.meta.url), order: 'post' });
  if (!config.integrations.some(({ name }) => name === '@astrojs/mdx')) {
    const { default: mdx } = await import('@astrojs/mdx');
    astro.updateConfig({ integrations: [mdx({ optimize: true, syntaxHighlight: false })] });
  }
  astro.updateConfig({
    markdown: { remarkPlugins: [[remarkRollbook, () => site]] },
    vite: {
      plugins: [
        virtualModules(site),
        contentPages(site),
        cleanPictures(site),
        sources(site),
        sourceStyles(site),
        compactPageScript(),
      ],
      // Pages that are built alone are printed and thrown away, so their size does not matter.
      build: {
        assetsInlineLimit: config.vite.build?.assetsInlineLimit ?? mayInline,
        ...(site.only && { minify: false }),
      },
      ssr: { noExternal: ['rollbook', ...(isDev ? [] : PAGE_PACKAGES)] },
    },
  });
  if (isDev) {
    const { devServer } = await import('./dev/server.ts');
    // The `rollbook` command turns Astro's own messages off.
    const log = command ? { info: console.error, error: console.error } : logger;
    astro.updateConfig({ vite: { plugins: [devServer(site, log), catchUp(site)] } });
  }

  return {
    configDone({ config: settled }) {
      requireFolderPages(settled);
      site.base = asBase(settled.base);
    },
    async buildDone({ dir: out }) {
      if (command) return;
      for (const line of site.project!.summary) logger.info(line);
      const folder = fileURLToPath(out);
      const saved = await finishSite(folder, site.project!, site, async (name, work) => {
        logger.info(`${name}…`);
        return work((words) => logger.info(`  ${words}`));
      }).catch(forAstro);
      writeStamp(folder, site.base);
      logger.info(saved);
    },
  };
}
