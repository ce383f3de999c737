import { throwScriptMissing } from '../store/errors.ts';
import { loadTables } from '../table-store/load.ts';

export let hasParser = false;

/** Dice that were built into the page come parsed, so only typed ones need the parser, and the variables' names. */
export async function loadParser() {
  const [{ parseTyped }] = await Promise.all([import('./parse-typed.ts').catch(throwScriptMissing), loadTables()]);
  hasParser = true;
  return parseTyped;
}
