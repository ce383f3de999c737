import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { attempt, Fault } from '../dice/fault.ts';
import { shownPath } from '../library/files.ts';
import { keyFor } from '../output/copies/access.ts';
import { COPIES } from '../output/copies/folder.ts';
import { serveSite } from '../output/server.ts';
import { outputFolder } from '../output/publish.ts';
import { destinationOf, isInside } from '../output/paths.ts';
import { stampOf } from '../output/stamp.ts';
import { isSystemError, systemMessage } from '../output/system-error.ts';

export interface ServeOptions {
  dir: string;
  out?: string;
  port?: number;
  host?: boolean;
}

// A browser keeps saved games by port, so the usual port is never swapped for another unasked.
export const USUAL_PORT = 4321;

export function announce(port: number, base: string, host?: boolean, key?: string) {
  console.log(`Serving at http://localhost:${port}${base} (Ctrl+C stops it)`);
  if (!host) return;
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}${base}${key ? `?key=${key}` : ''}`);
  for (const address of addresses) console.log(`On your phone: ${address}`);
  console.log(
    addresses[0] ? renderUnicodeCompact(addresses[0]) : 'This computer is on no network that a phone could reach.',
  );
}

export function refusePort(port: number, error: NodeJS.ErrnoException): never {
  if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
  throw new Fault(`Port ${port} is taken or closed to you. Stop what is using it, or choose another with --port.`);
}

/** A folder that cannot be written to must not stop play. */
function keyIfPossible(root: string): string | undefined {
  try {
    return keyFor(root);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    console.error(`Other devices’ campaigns will not be copied. ${systemMessage(error, root)}`);
    return undefined;
  }
}

export async function run(options: ServeOptions) {
  const { port = USUAL_PORT, host } = options;
  const folder = outputFolder(options);
  const stamp = stampOf(destinationOf(folder));
  if (!stamp) throw new Fault(`There is no site in "${shownPath(folder)}". Run "rollbook build" first.`);
  // A stamp that is damaged later is for the next build to report.
  const ignore = () => {};
  const base = () => (attempt(() => stampOf(folder), ignore) ?? stamp).base;
  const root = resolve(options.dir, COPIES);
  if (isInside(destinationOf(root), destinationOf(folder))) {
    throw new Fault(`"${shownPath(root)}" is for private copies of campaigns. Build the site in another folder.`);
  }
  const key = host ? keyIfPossible(root) : undefined;
  const serving = { base, port, host: host ? '0.0.0.0' : undefined, copying: { root, key } };
  const server = await serveSite(folder, serving).catch((error) => refusePort(port, error));
  announce(server.port, stamp.base, host, key);
  console.log(
    `Campaigns are copied to "${shownPath(root)}".${key ? ' Whoever has that link can read and change them.' : ''}`,
  );
}
