// Packs what runs in the browser. Astro's own bundler would take seven seconds over it.
import { join } from 'node:path';
import { build, type OutputChunk } from 'rolldown';
import { PACKAGE_ROOT } from '../../library/files.ts';
import { SCREENS } from '../play/screens.ts';
import type { Files } from './work-folder.ts';

/** For each folder of `src/site/` that has a `main.ts`: its script, and then all that the script imports. */
export type Scripts = Record<string, string[]>;

const ENTRIES = [
  'client',
  'campaign',
  'own',
  'printing',
  'trackers',
  ...Object.keys(SCREENS).map((name) => `play/${name}`),
];

/** Each is one file with all that it imports and no earlier one has, which packs smaller and comes in one trip. */
const CHUNKS = {
  roller: /site[/\\]client[/\\]page\.ts$/,
  shared: /site[/\\]client[/\\](Modal\.tsx|IconButton\.tsx|Fold\.tsx|signal\.ts)$|dice[/\\]parse\.ts$/,
  sitting: /site[/\\]play[/\\](mount|controls|Outcome)\.tsx$/,
};

export async function packScripts(base: string): Promise<{ scripts: Scripts; files: Files }> {
  const cwd = join(PACKAGE_ROOT, 'src/site');
  const { output } = await build({
    cwd,
    write: false,
    input: Object.fromEntries(ENTRIES.map((name) => [name.replace('/', '-'), `./${name}/main.ts`])),
    tsconfig: false,
    preserveEntrySignatures: false,
    checks: { pluginTimings: false },
    transform: {
      target: 'es2022',
      jsx: { runtime: 'automatic', importSource: 'preact' },
      define: { 'import.meta.env.BASE_URL': JSON.stringify(base) },
    },
    output: {
      entryFileNames: 'assets/[name].[hash].js',
      chunkFileNames: 'assets/[name].[hash].js',
      minify: true,
      codeSplitting: { groups: Object.entries(CHUNKS).map(([name, test], at) => ({ name, test, priority: 9 - at })) },
    },
  });
  const chunks = output.filter((file): file is OutputChunk => file.type === 'chunk');
  function filesOf(entry: string) {
    const files = new Set([chunks.find(({ isEntry, name }) => isEntry && name === entry.replace('/', '-'))!.fileName]);
    for (const file of files) for (const more of chunks.find((one) => one.fileName === file)!.imports) files.add(more);
    return [...files];
  }
  return {
    scripts: Object.fromEntries(ENTRIES.map((entry) => [entry, filesOf(entry)])),
    files: new Map(chunks.map(({ fileName, code }) => [fileName, Buffer.from(code)])),
  };
}
