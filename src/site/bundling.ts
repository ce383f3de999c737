// How the pages' scripts are packed, so that a first roll waits for as little as it can.
import type { ViteUserConfig } from 'astro';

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
  ],
} satisfies ViteUserConfig;
