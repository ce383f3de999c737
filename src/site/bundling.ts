// How the pages' scripts are packed, so that a first roll waits for as little as it can.
import type { ViteUserConfig } from 'astro';
import { minify } from 'terser';

export const BUNDLING = {
  build: {
    assetsInlineLimit: 0,
    target: 'es2022',
    modulePreload: false,
    rollupOptions: {
      output: {
        // The script of every page is one file with all that it imports, which packs smaller and comes in one trip.
        manualChunks: (id) => (id.includes('/layouts/Site.astro?astro&type=script') ? 'rollbook' : undefined),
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
