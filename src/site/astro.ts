import type { AstroIntegration } from 'astro';

export async function loadAstro() {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.NODE_ENV = 'production';
  const [{ build }, { default: mdx }] = await Promise.all([import('astro'), import('@astrojs/mdx')]);
  return { build, mdx };
}

// The pages render in the process that builds them, which has all of this loaded already.
const UNBUNDLED = [
  'astro/compiler-runtime',
  'astro/errors',
  'astro/jsx-runtime',
  'astro/runtime/server/index.js',
  '@astrojs/mdx/server.js',
];

/** Settings that shorten the build and leave its result as it is. */
export const haste: AstroIntegration = {
  name: 'rollbook:haste',
  hooks: {
    'astro:config:setup'({ updateConfig }) {
      // One page renders while others wait for the disk.
      updateConfig({ build: { concurrency: 8 }, vite: { ssr: { external: UNBUNDLED } } });
    },
  },
};
