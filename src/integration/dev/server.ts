import type { Plugin } from 'vite';
import { PRIVATE_FILES } from '../../output/copies/folder.ts';
import { WORKER } from '../../output/offline.ts';
import type { Log, Site } from '../site.ts';
import { followEdits } from './follow.ts';
import { browserImports, servedFolders } from './own-files.ts';
import { pdfsOnRequest } from './pdfs.ts';
import { answering, problemPage } from './respond.ts';
import { searchOnRequest } from './search.ts';
import { siteAlone } from './site-alone.ts';

// Replaces any worker that `rollbook serve` left at this address, so that no saved page is ever shown.
const RESIGNING_WORKER = 'oninstall = () => skipWaiting(); onactivate = () => registration.unregister();';

// Vite's own list, which this replaces, and the copies. It lets any page on localhost read the rest of a project.
const NEVER_SERVED = ['.env', '.env.*', '*.{crt,pem}', '**/.git/**', PRIVATE_FILES];

const LOCAL_HOSTS: unknown[] = ['localhost', '127.0.0.1', '::1'];
const VITE_FILE = /^\/(?:@|node_modules\/)/;

/** Does in `dev` what a build does before and after the pages. */
export const devServer = (site: Site, log: Log): Plugin => ({
  name: 'rollbook:dev',
  config: () => ({ optimizeDeps: { include: browserImports() }, server: { fs: { deny: NEVER_SERVED } } }),
  // A list given any earlier would take the place of Vite's default.
  configResolved: ({ server }) => void server.fs.allow.push(...servedFolders(site)),
  async configureServer(server) {
    const upToDate = await followEdits(site, server, log);
    server.middlewares.use((_request, _response, next) => void upToDate().then(() => next(), next));
    server.middlewares.use(
      answering((path) => (path === `/${WORKER}` ? { type: 'text/javascript', body: RESIGNING_WORKER } : undefined)),
    );
    server.middlewares.use(
      answering((_path, request) =>
        !site.project && !VITE_FILE.test(request.url!) ? problemPage(site.problems!, site) : undefined,
      ),
    );
    server.middlewares.use(answering(searchOnRequest(site)));
    server.middlewares.use(answering(pdfsOnRequest(site, server, log)));
    if (!LOCAL_HOSTS.includes(server.config.server.host || 'localhost')) server.middlewares.use(siteAlone(server));
  },
});
