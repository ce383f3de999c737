// How the pages' scripts are packed, so that a first roll waits for as little as it can.
import type { ViteUserConfig } from 'astro';
import { minify } from 'terser';

/**
 * Each is one file with all that it imports, which packs smaller and comes in one trip.
 * A module that several import goes to the first of them in the alphabet.
 */
const CHUNKS = {
  rollbook: /\/layouts\/Site\.astro\?astro&type=script/,
  shared: /\/src\/(site\/client\/(Modal\.tsx|Icon\.tsx|signal\.ts)|dice\/parse\.ts)$/,
  sitting: /\/src\/site\/play\/(mount|controls|Outcome)\.tsx$/,
};

export const BUNDLING = {
  build: {
    // A small stylesheet goes into its page, which then paints without waiting for it.
    assetsInlineLimit: (path, { length }) => path.endsWith('.css') && length < 5000,
    target: 'es2022',
    modulePreload: false,
    rollupOptions: {
      output: {
        manualChunks: (id) => Object.entries(CHUNKS).find(([, pattern]) => pattern.test(id))?.[0],
      },
    },
  },
  plugins: [
    {
      // Vite ships its preloader even when it is off. Astro links a page's styles itself, so it has nothing to do.
      name: 'plain-imports',
      enforce: 'pre',
      load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
    },
    {
      // Terser packs 4% tighter than esbuild but is far slower, so it gets only the script that a roll waits for.
      name: 'tight-roller',
      renderChunk: {
        order: 'post',
        async handler(code, { moduleIds }) {
          const rolls = moduleIds.some((id) => id.endsWith('/client/main.tsx'));
          return rolls ? (await minify(code, { module: true })).code : undefined;
        },
      },
    },
  ],
} satisfies ViteUserConfig;
