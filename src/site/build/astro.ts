// Astro compiles the pages as if for a server. What it makes holds no table, so it serves again after a row changes.
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import { remarkRollbook, type Linking } from './remark.ts';

async function loadAstro() {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.NODE_ENV = 'production';
  const [{ build }, { default: mdx }] = await Promise.all([import('astro'), import('@astrojs/mdx')]);
  return { build, mdx };
}

// The pages render in the process that builds them, so nothing is gained by bundling these.
const UNBUNDLED = [
  'astro/app',
  'astro/compiler-runtime',
  'astro/errors',
  'astro/jsx-runtime',
  'astro/runtime/server/index.js',
  '@astrojs/mdx/server.js',
];

const adapter = (work: string): AstroIntegration => ({
  name: 'rollbook',
  hooks: {
    'astro:config:done': ({ setAdapter }) =>
      setAdapter({
        name: 'rollbook',
        serverEntrypoint: join(work, 'src/site/build/renderer.ts'),
        exports: ['routes', 'render'],
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      }),
  },
});

/** Compiles what is laid out in `work` into `compiled/`: the renderer in `server/`, and styles and fonts in `client/`. */
export async function compilePages(work: string, linking: Linking) {
  const { build, mdx } = await loadAstro();
  const before = process.cwd();
  process.chdir(work);
  try {
    await build({
      configFile: false,
      root: work,
      srcDir: './src/site',
      outDir: './compiled',
      cacheDir: './cache',
      base: linking.base,
      logLevel: 'error',
      output: 'server',
      adapter: adapter(work),
      security: { checkOrigin: false },
      build: { assets: 'assets' },
      image: { service: { entrypoint: join(work, 'src/site/build/pictures.ts') } },
      markdown: { syntaxHighlight: false },
      integrations: [mdx({ remarkPlugins: [[remarkRollbook, linking]], optimize: true })],
      vite: {
        cacheDir: join(work, 'cache/vite'),
        ssr: { external: UNBUNDLED },
        build: {
          // A small stylesheet goes into its page, which then paints without waiting for it.
          assetsInlineLimit: (path, { length }) => path.endsWith('.css') && length < 5000,
          rollupOptions: { treeshake: false },
        },
      },
    });
  } finally {
    process.chdir(before);
  }
}
