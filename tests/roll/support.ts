import { nodesOf, textOf } from '../../src/roll/result.ts';
import { onTable, revise, roll } from '../../src/roll/roll.ts';
import { faces } from '../support.ts';

function told(library, { roll: made, state }) {
  return {
    ...state,
    result: made.result,
    text: textOf(made.result),
    nodes: nodesOf(made.result),
    revised: (revision, dice = []) => told(library, revise(library, made, revision, state, faces(dice))),
  };
}

/** Rolls a table with exactly these dice. */
export function rolled(library, id, dice, { values = {}, marks = {}, ...call } = {}) {
  return told(
    library,
    roll(library, onTable(id, call), { values, marks }, typeof dice === 'function' ? dice : faces(dice)),
  );
}
