import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deserialize } from 'node:v8';
import { inject, onTestFinished } from 'vitest';
import { listedDice } from '../src/dice/typed.ts';
import { readYaml } from '../src/formats/yaml.ts';
import { checkedForGames } from '../src/play/check-needs.ts';
import { Referee } from '../src/play/referee.ts';
import { loadCompendium } from '../src/library/compendium.ts';
import { PACKAGE_ROOT } from '../src/library/files.ts';
import { FRESH } from '../src/roll/state.ts';
import { checkedLibrary } from '../src/table/check.ts';
import { refuseProblems, reporter } from '../src/table/problem.ts';

/** Checks YAML sources, given by table id. */
export function checked(sources) {
  const problems = [];
  const drafts = Object.entries(sources).map(([id, source]) =>
    readYaml(source, id, `${id}.yaml`, reporter(`${id}.yaml`, problems)),
  );
  const result = checkedLibrary({
    tables: drafts.flatMap((one) => one.tables),
    variables: drafts.flatMap((one) => one.variables),
  });
  return { library: result.library, problems: [...problems, ...result.problems] };
}

export function libraryOf(sources) {
  const { library, problems } = checked(sources);
  refuseProblems(problems);
  return library;
}

const INDEXES = import.meta.glob('../src/games/*/index.ts', { eager: true, import: 'default' });
export const GAMES = Object.entries(INDEXES).map(([file, game]) => ({ ...game, file }));

/** A library made ready for the built-in games, as a build makes it. */
export const forGames = (library) => checkedForGames(library, GAMES, []).library;

const BUILT_IN = forGames(deserialize(readFileSync(inject('library'))));
let compendium;
// Read on first need, since most tests never fight.
Object.defineProperty(BUILT_IN, 'compendium', {
  get: () => (compendium ??= loadCompendium(PACKAGE_ROOT, ['toolbox'], [])),
});
export const builtIn = () => BUILT_IN;

const noMore = ({ count, sides, purpose }) => {
  throw new Error(`An unplanned ${count}d${sides} was thrown for ${purpose}.`);
};

/** Dice that show these faces in order. One more throw fails the test, unless `rest` takes over. */
export const faces = (list, rest = noMore) => listedDice(String(list), rest);

/** Plays a game by its rules with the built-in tables. Each step takes the dice that it should throw. */
export function playing(rules, values = {}, game = rules.start) {
  const table = {
    game,
    last: undefined,
    state: { ...FRESH, values },
    lines: [],
    party: [],
    library: builtIn(),
    act: step('act'),
    overrule: step('overrule'),
    replace: step('replace'),
  };
  function step(kind) {
    return (move, dice = faces([])) => {
      const played = new Referee(rules, table.library, dice, table.party)[kind](table, move, table.state);
      // A game must come through storage unchanged.
      const { play, ...rest } = played;
      return Object.assign(table, structuredClone(play), rest).game;
    };
  }
  return table;
}

/** A folder of files that lasts for one test. */
export function folderWith(files = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'rollbook test '));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  writeFiles(dir, files);
  return dir;
}

export function writeFiles(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** Gives a folder the packages that an Astro project with Rollbook has installed. */
export function linkPackages(dir) {
  mkdirSync(join(dir, 'node_modules/@astrojs'), { recursive: true });
  symlinkSync(PACKAGE_ROOT, join(dir, 'node_modules/rollbook'), 'junction');
  for (const name of ['astro', '@astrojs/mdx'])
    symlinkSync(join(PACKAGE_ROOT, 'node_modules', name), join(dir, 'node_modules', name), 'junction');
}
