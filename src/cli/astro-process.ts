// Astro keeps half a gigabyte after a build. In a process of its own, it gives that back before a browser prints.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Compendium } from '../compendium/entry.ts';
import { NameFinder } from '../compendium/named.ts';
import { Fault } from '../dice/fault.ts';
import { PACKAGE_ROOT } from '../library/files.ts';
import { loadGames } from '../library/games.ts';
import { runAstro, type Job } from './run-astro.ts';

type Reply = { base: string } | { fault: string } | { error: object };

export async function runAstroApart({ run, ...rest }: Job): Promise<string> {
  const child = fork(join(PACKAGE_ROOT, 'bin/astro-process.js'), { serialization: 'advanced' });
  process.prependOnceListener('exit', () => child.kill('SIGKILL'));
  let reply = { fault: 'Astro stopped while building the pages. It may have run out of memory.' } as Reply;
  child.once('message', (message) => (reply = message as Reply));
  // A game is code, which cannot be sent.
  child.send({ ...rest, run: { ...run, project: { ...run.project, games: [] } } });
  await once(child, 'close');
  if ('base' in reply) return reply.base;
  throw 'fault' in reply ? new Fault(reply.fault) : Object.assign(new Error(), reply.error);
}

async function replyTo(job: Job): Promise<Reply> {
  try {
    const project = job.run.project!;
    project.games = await loadGames(project.dir, project.config, []);
    // An instance arrives without its methods.
    project.compendium = new Compendium(project.compendium.entries);
    project.names = new NameFinder(project.compendium);
    return { base: await runAstro(job) };
  } catch (error) {
    if (error instanceof Fault) return { fault: error.message };
    const { message, stack, code, errno, syscall, path } = error as NodeJS.ErrnoException;
    return { error: { message, stack, ...(syscall && { code, errno, syscall, path }) } };
  }
}

/** The child's side. */
export function awaitJob() {
  process.once('disconnect', () => process.exit(1));
  process.once('message', async (job) => process.send!(await replyTo(job as Job), () => process.exit()));
}
