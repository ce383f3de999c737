// The way into the pages once Astro has compiled them.
import type { SSRManifest } from 'astro';
import { App } from 'astro/app';
import { tableRoute } from '../../library/links.ts';
import { volumeRoutes } from '../book/volumes.ts';
import { dataFolders, hasPdf, library, ownRoutes, rules, sheets } from '../data.ts';
import { url } from '../url.ts';

export type Renderer = ReturnType<typeof createExports>;

export function createExports(manifest: SSRManifest) {
  const app = new App(manifest, false);
  return {
    routes: (): string[] => [
      ...ownRoutes,
      ...[...rules, ...sheets].map(({ route }) => route),
      ...[...library.tables.keys()].map(tableRoute),
      ...[...dataFolders, 'all.folders'].map((folder) => `/data/${folder}.json`),
      '/icon.svg',
      '/manifest.webmanifest',
      ...(hasPdf ? volumeRoutes() : []),
    ],
    render: (route: string) => app.render(new Request(`http://localhost${encodeURI(url(route))}`)),
  };
}
