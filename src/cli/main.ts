import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Fault } from '../dice/fault.ts';
import { LIMITS } from '../games/battlemap/ready/limits.ts';
import { PACKAGE_ROOT } from '../library/files.ts';
import { explain } from '../output/system-error.ts';
import { MOST_CARDS } from '../table/deck.ts';

const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

const whole = (least: number, most: number) => (typed: string) => {
  const number = Number(typed.replace('−', '-'));
  if (typed.trim() && Number.isInteger(number) && number >= least && number <= most) return number;
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
};

const program = new Command('rollbook')
  .description(description)
  .version(version)
  .option('--dir <dir>', 'the folder that holds your tables/ and content/', '.')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help to see how it is used.');

// Each command loads only when called, so that a roll never waits for Astro or Puppeteer.
function command(name: string, about: string, load: () => Promise<{ run(options: never, ...args: never[]): unknown }>) {
  return program
    .command(name)
    .description(about)
    .action(async function () {
      await (await load()).run(this.optsWithGlobals() as never, ...(this.processedArgs as never[]));
    });
}

const built = (one: Command) =>
  one
    .option('--base <path>', 'the path that the site is served under (default: /)')
    .option('--no-pdf', 'leave out the PDFs');

const served = (one: Command) =>
  one
    .option('--port <port>', 'the port (default: 4321)', whole(0, 65535))
    .option('--host', 'let other devices on your network in, and print a QR code for a phone');

command('init [dir]', 'start a folder with an example table, rules page and sheet', () => import('./init.ts'));

built(command('build', 'check everything, then build the site and the PDFs', () => import('./build.ts'))).option(
  '--out <dir>',
  'the folder to build into (default: dist)',
);

command('print [names...]', 'print PDFs with no site (default: every sheet)', () => import('./print.ts'))
  .addOption(new Option('--paper <size>', 'print in this size alone').choices(['letter', 'a4']))
  .option('--cards <n>', 'the size of a deck, named as cards/TABLE-ID (default: exact odds)', whole(1, MOST_CARDS))
  .option('--folded', "put each card's back beside it, to print on one side and fold")
  .option('--out <dir>', 'the folder to write into (default: printed)')
  .option('--force', 'replace files that are there already');

command('quest', 'print a whole Battlemap quest from a seed', () => import('./quest.ts'))
  .option('--seed <n>', 'which quest (default: any)', whole(...LIMITS.seed))
  .option('--level <n>', 'the heroes’ level (default: 1)', whole(...LIMITS.level))
  .option('--heroes <n>', 'one hero or two (default: 2)', whole(...LIMITS.heroes))
  .addOption(new Option('--paper <size>', 'the size (default: the first in "papers")').choices(['letter', 'a4']))
  .option('--out <file>', 'the PDF to write (default: printed/quest-SEED.pdf)')
  .option('--force', 'replace a file that is there already')
  .option('--json', 'print a line of JSON in place of a PDF')
  .option('--times <n>', 'with --json, this many quests, counting up from the seed', whole(1, 10_000));

served(command('serve', 'serve the built site', () => import('./serve.ts'))).option(
  '--out <dir>',
  'the folder of the built site (default: dist)',
);

built(served(command('dev', 'serve the site, and show each edit as it is saved', () => import('./dev.ts'))))
  // Version 0.1 built into this folder, and people's scripts may still name one.
  .addOption(new Option('--out <dir>').hideHelp());

command('check', 'report every problem in the tables, rules and compendium', () => import('./check.ts'));

command('show [id-or-file]', 'print one table, the tables in a file, or all of them', () => import('./show.ts')).option(
  '--json',
  'print an array of tables',
);

command(
  'lookup [name...]',
  'print a monster, spell, item or condition (default: all)',
  () => import('./lookup.ts'),
).option('--json', 'print an array of entries');

command('roll <id-or-file>', 'roll a table', () => import('./roll.ts'))
  .option('--dice <faces>', 'real dice in the order thrown, as in 47,3; then chance takes over')
  .option('--mod <n>', 'add to the roll', whole(-1e6, 1e6))
  .option('--set <name=value...>', 'give a variable a value, as in level=5')
  .option('--seed <n>', 'make the dice repeatable', whole(-(2 ** 31), 2 ** 32))
  .option('--times <n>', 'roll this often; marks carry over', whole(1, 1e6), 1)
  .option('--json', 'print a line of JSON for each roll');

command('import <files...>', 'turn tables of other formats into YAML in tables/', () => import('./import.ts')).option(
  '--force',
  'replace tables that are there already',
);

command('export [ids-or-folders...]', 'write tables for other tools (default: your own)', () => import('./export.ts'))
  .addOption(
    new Option('--format <name>', 'what to write').choices(['foundry', 'obsidian', 'csv']).makeOptionMandatory(),
  )
  .option('--out <dir>', 'the folder to write into (default: export/FORMAT)')
  .option('--force', 'replace files that are there already');

command('setup', 'find a browser to print with, or install one', () => import('./setup.ts'));

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// Here rather than in the catch below, so that it hears the errors of servers and streams too.
process.on('uncaughtException', (error) => {
  console.error(explain(error, program.opts().dir) ?? error);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Fault)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
