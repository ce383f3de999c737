import { join, normalize } from 'node:path';
import { minify } from 'terser';
import type { Plugin } from 'vite';
import { PACKAGE_ROOT } from '../library/files.ts';

const PAGE_SCRIPT = join(PACKAGE_ROOT, 'src/app/page/main.tsx');

/** Terser's output gzips 4% smaller than esbuild's. It is slow, so it gets only the script that every page loads. */
export const compactPageScript = (): Plugin => ({
  name: 'rollbook:compact',
  renderChunk: {
    order: 'post',
    async handler(code, { moduleIds }) {
      const { build } = this.environment.config;
      if (!build.minify || build.sourcemap || !moduleIds.map(normalize).includes(PAGE_SCRIPT)) return undefined;
      return (await minify(code, { module: true })).code;
    },
  },
});
