// Keeps the script that every page loads within its budget.
import { basename, join, normalize } from 'node:path';
import { minify } from 'terser';
import type { Plugin } from 'vite';
import { PACKAGE_ROOT } from '../library/files.ts';

const PAGE_SCRIPT = join(PACKAGE_ROOT, 'src/app/page/main.tsx');

/** Terser's output gzips 4% smaller than esbuild's. It is slow, so it gets this script alone. */
export function compactPageScript(): Plugin {
  let chunkName: string | undefined;
  // To preload what an `import()` needs, the script would have to name each file, which costs more than it saves.
  const resolveDependencies = (_file: string, files: string[], { hostId }: { hostId: string }) =>
    basename(hostId).startsWith(`${chunkName}.`) ? [] : files;
  return {
    name: 'rollbook:compact',
    config: () => ({ build: { modulePreload: { resolveDependencies } } }),
    renderChunk: {
      order: 'post',
      async handler(code, { name, moduleIds }) {
        const { build } = this.environment.config;
        if (!build.minify || build.sourcemap || !moduleIds.map(normalize).includes(PAGE_SCRIPT)) return undefined;
        chunkName = name;
        return (await minify(code, { module: true, ecma: 2020, compress: { passes: 2 } })).code;
      },
    },
  };
}
