import { Fault } from '../dice/fault.ts';
import { randomDice } from '../dice/source.ts';
import { seededDice } from '../dice/seeded.ts';
import { listedDice } from '../dice/typed.ts';
import { childrenOf, nodesOf, textOf, type Result } from '../roll/result.ts';
import { onTable, roll } from '../roll/roll.ts';
import type { RollState } from '../roll/state.ts';
import { nearestName } from '../table/problem.ts';
import { parseAssignment } from '../table/reference.ts';
import type { Library, Table } from '../table/table.ts';
import { own, requireAllowed, type Values } from '../table/variable.ts';
import { withTargets } from './target.ts';

interface Options {
  dir: string;
  dice?: string;
  mod?: number;
  set?: string[];
  seed?: number;
  times: number;
  json?: boolean;
}

function valuesFrom(settings: string[], { variables }: Library): Values {
  return Object.fromEntries(
    settings.map(parseAssignment).map(({ name, written }) => {
      const variable = own(variables, name);
      if (variable) return [name, requireAllowed(name, variable, written)];
      throw new Fault(`There is no variable "${name}". ${nearestName(name, Object.keys(variables), '')}`.trim());
    }),
  );
}

function jsonOf(result: Result): object {
  // Columns rolled apart have no one row, so the first column's stands for the table.
  const landing = result.table
    ? nodesOf(result).find((node) => node.table === result.table && node.landing)?.landing
    : undefined;
  const ranged = landing?.min !== undefined;
  return {
    table: result.table ?? null,
    label: result.label,
    total: landing?.total ?? null,
    min: ranged ? landing.min : null,
    max: ranged ? landing.max : null,
    text: textOf(result),
    dice: result.throws.flatMap((thrown) => thrown.faces),
    working: result.working,
    children: childrenOf(result)
      .filter((child) => nodesOf(child).some((node) => node.table ?? node.throws.length > 0))
      .map(jsonOf),
  };
}

function workingLines(result: Result, indent: string): string[] {
  const label = result.table ? `${result.label}: ` : '';
  const lines = result.working.map((line) => `${indent}${label}${line}`);
  return [
    ...lines,
    ...childrenOf(result).flatMap((child) => workingLines(child, lines.length > 0 ? `${indent}  ` : indent)),
  ];
}

function rollAll(tables: Table[], library: Library, options: Options) {
  const chance = options.seed === undefined ? randomDice() : seededDice(options.seed);
  const dice = listedDice(options.dice ?? '', chance);
  let state: RollState = { values: valuesFrom(options.set ?? [], library), marks: {} };
  for (const table of tables) {
    if (options.mod && table.kind !== 'rolled') {
      throw new Fault(`"${table.id}" is not rolled, so it takes no --mod. Give it a variable with --set.`);
    }
    for (let time = 0; time < options.times; time++) {
      const outcome = roll(library, onTable(table.id, { modifier: options.mod }), state, dice);
      const { result } = outcome.roll;
      state = outcome.state;
      console.log(
        options.json ? JSON.stringify(jsonOf(result)) : [textOf(result), ...workingLines(result, '  ')].join('\n'),
      );
    }
  }
}

export const run = (options: Options, target: string) =>
  withTargets(options.dir, target, (tables, library) => rollAll(tables, library, options));
