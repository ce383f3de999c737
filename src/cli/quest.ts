import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '../dice/fault.ts';
import { squaresOn } from '../games/battlemap/map/squares.ts';
import { eveningOf } from '../games/battlemap/ready/evening.ts';
import { LIMITS } from '../games/battlemap/ready/limits.ts';
import { freshSeed, QUEST_PAGE, queryOf, type QuestOrder } from '../games/battlemap/ready/order.ts';
import { shownPath } from '../library/files.ts';
import type { Paper } from '../library/paper.ts';
import { checkedProject, type Project } from '../library/project.ts';
import { optionsIn } from './options.ts';
import { step } from './progress.ts';
import { refuseTaken, writeFiles } from './write-files.ts';

interface Options extends Partial<QuestOrder> {
  dir: string;
  paper?: Paper;
  out?: string;
  force?: boolean;
  json?: boolean;
  times?: number;
}

function jsonOf(order: QuestOrder, { library, compendium }: Project) {
  const { setup, site, entries } = eveningOf(order, library, compendium);
  return {
    ...order,
    title: setup.title,
    story: setup.ready.story,
    monsters: entries.flatMap(({ kind, name }) => (kind === 'monster' ? name : [])),
    map: squaresOn(site, setup.storyPoints),
  };
}

function refuseMixed({ json, times, out, paper, force }: Options, seed: number) {
  if (times !== undefined && !json) throw new Fault('--times goes with --json. A PDF holds one quest.');
  if (json && (out ?? paper ?? force) !== undefined)
    throw new Fault('--json makes no PDF, so it takes no --out, --paper or --force. Redirect it to keep it.');
  if (seed + (times ?? 1) - 1 > LIMITS.seed[1])
    throw new Fault(`Seeds stop at ${LIMITS.seed[1]}. Start from a lower one.`);
}

export async function run(typed: Options) {
  const { dir, seed = freshSeed(), level = 1, heroes = 2, json, times = 1, force } = typed;
  refuseMixed(typed, seed);
  const order = { seed, level, heroes };
  const out = resolve(typed.out ?? join(dir, 'printed', `quest-${seed}.pdf`));
  // A quest that is there already may have been written on.
  if (!json) refuseTaken(dirname(out), [basename(out)], force);

  const options = await optionsIn(dir);
  const check = () => checkedProject(dir, options);
  const project = await (json ? check() : step('Checking tables and rules', check));
  if (!project.routes.includes(QUEST_PAGE))
    throw new Fault('A quest needs the Battlemap Crawl. Add toolbox to "systems" in your settings.');
  if (json) {
    for (let at = 0; at < times; at++) console.log(JSON.stringify(jsonOf({ ...order, seed: seed + at }, project)));
    return;
  }

  const { title } = eveningOf(order, project.library, project.compendium).setup;
  const [{ buildPages }, { printQuest }] = await Promise.all([import('./build-pages.ts'), import('../print/quest.ts')]);
  const only = [QUEST_PAGE, '/data/'];
  const built = await step('Building the pages', () => buildPages({ dir, options, pdf: false, project, only }));
  const { address, papers } = project.config;
  const job = { ...built, route: QUEST_PAGE + queryOf(order), title, address, paper: typed.paper ?? papers[0]! };
  const pdf = await step('Printing the quest', () => printQuest(job));
  writeFiles(dirname(out), new Map([[basename(out), pdf]]), force);
  console.log(`Wrote "${title}" (seed ${seed}, level ${level}) to ${shownPath(out)}`);
}
