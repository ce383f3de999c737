// Rolling an adventure's parts, and keeping them in agreement.
import { Fault, tableIn, type Turn } from 'rollbook/game';
import {
  LINE_NAMES,
  OFFER,
  PARTS,
  partyIn,
  valuesOf,
  villainOf,
  type Adventure,
  type Part,
  type PartName,
} from './adventure.ts';

/** The key of a line that belongs on the card, not among what has just happened. */
export const ON_CARD = 'on the card';
export const OUTCOME = 'Outcome';

/** They speak of the others. */
const DEPENDENT: PartName[] = ['meeting', 'goal', 'road', 'reward'];

export const hasOutcomes = (turn: Turn): boolean =>
  Boolean(tableIn(turn.library, PARTS.goal[1]).columns?.some(({ label }) => label === OUTCOME));

const withPart = (game: Adventure, name: PartName, part: Part): Adventure => ({
  ...game,
  parts: { ...game.parts, [name]: part },
});

function rolled(game: Adventure, name: PartName, turn: Turn): Adventure {
  const [title, table] = PARTS[name];
  const without = name === 'goal' && hasOutcomes(turn) ? [OUTCOME] : undefined;
  turn.table(table, { title, without, values: valuesOf(game), key: ON_CARD });
  turn.unrecorded();
  const party = name === 'foes' ? partyIn((variable) => turn.value(variable)) : game.party;
  return withPart({ ...game, party }, name, { line: turn.last });
}

export const offered = (start: Adventure, turn: Turn): Adventure =>
  (Object.keys(OFFER) as PartName[]).reduce<Adventure>((game, name) => rolled(game, name, turn), {
    ...start,
    stage: 'offer',
  });

/** Reads each part that names another again, on the dice that it has. */
export function inAgreement(before: Adventure, turn: Turn): Adventure {
  const given = valuesOf(before);
  return DEPENDENT.reduce((game, name) => {
    const part = game.parts[name]!;
    const roll = part.line.roll!;
    turn.revise({ ...part.line, roll: { ...roll, request: { ...roll.request, given } } });
    turn.unrecorded();
    return withPart(game, name, { ...part, line: turn.last });
  }, before);
}

function partNamed({ parts }: Adventure, name: PartName): Part {
  if (!parts[name]) throw new Fault('You have not learned that yet.');
  return parts[name];
}

export function rerolled(game: Adventure, name: PartName, turn: Turn): Adventure {
  partNamed(game, name);
  const { leader, minions, site } = game.choices;
  const choices = { ...(name !== 'foes' && { leader, minions }), ...(name !== 'lair' && { site }) };
  return inAgreement(rolled({ ...game, choices }, name, turn), turn);
}

/** With no words, the roll's own come back. */
export const written = (game: Adventure, name: PartName, words: string, turn: Turn): Adventure =>
  inAgreement(withPart(game, name, { line: partNamed(game, name).line, ...(words && { own: words }) }), turn);

/** Rolls the villain's next line, if one is left. */
export function revealed(game: Adventure, turn: Turn, name = LINE_NAMES.find((one) => !game.parts[one])): Adventure {
  if (!name || game.parts[name]) return game;
  const [title, table] = PARTS[name];
  turn.table(table, { title: `${villainOf(game)}’s ${title.toLowerCase()}`, values: valuesOf(game) });
  return withPart(game, name, { line: turn.last });
}
