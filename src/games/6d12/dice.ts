import {
  die,
  isNothing,
  nodesOf,
  storedResult,
  type Line,
  type Overruling,
  type Result,
  type Turn,
  type Values,
} from 'rollbook/game';

/** Monsters comes first, because Treasure depends on it. */
export const ELEMENTS = ['Monsters', 'Clues', 'Features', 'NPC', 'Treasure', 'Event'] as const;
export type Element = (typeof ELEMENTS)[number];
export type Colours = Record<Element, string>;

export const SIDES = 12;
export const tableOf = (element: Element) => `6d12/${element.toLowerCase()}`;
export const ELEMENT_TABLES = ELEMENTS.map(tableOf);
export const colourVariable = (element: Element) => `${element.toLowerCase()}_colour`;

/** For a throw that nobody sees. */
export const ANY_COLOURS = Object.fromEntries(ELEMENTS.map((element) => [element, 'white'])) as Colours;

/** Faces that the player has set by hand, held until the step is played over. Null throws the die after all. */
export type Turned = Partial<Record<Element, number | null>>;

export interface TurnDie {
  type: 'turn die';
  element: Element;
  face: number | null;
}

/** The Referee plays the newest change first, so a face that is there already stands. */
export const withTurned = (turned: Turned | undefined, { element, face }: TurnDie): Turned => ({
  [element]: face,
  ...turned,
});

export type Findings = Partial<Record<Element, Result>>;

/** Throws all six dice, and only then rolls what they trigger. A quiet die leaves no line but its own. */
export function throwSix(turn: Turn, colours: Colours, values: Values, turned: Turned = {}): Findings {
  const faces = ELEMENTS.map((element) => {
    const part = { kind: 'formula', formula: turned[element] ?? die(SIDES) } as const;
    const face = Number(turn.request({ part, given: { element } }, `${element} die (${colours[element]})`).value);
    turn.aside(`${element} ${face}`);
    return face;
  });
  turn.set('monsters_here', 'no');
  const findings: Findings = {};
  ELEMENTS.forEach((element, at) => {
    const result = turn.table(tableOf(element), { dice: faces[at], values });
    turn.last.title = isTrap(result) ? `${element}: a trap` : element;
    if (isNothing(result, turn.library)) turn.lines.pop();
    else findings[element] = result;
  });
  return findings;
}

/** The trap tables go straight to what happens, so the title has to say what it is. */
const isTrap = (result: Result) => nodesOf(result).some(({ table }) => table?.startsWith('traps/'));

export interface Thrown {
  element: Element;
  face: number;
  /** Where the die is among the step's lines, and what it triggered, if anything. */
  line: number;
  finding?: Line;
}

/** The six dice in a step's lines, or none. */
export function thrownIn(lines: Line[]): Thrown[] {
  return ELEMENTS.flatMap((element) => {
    const line = lines.findIndex(({ roll }) => roll?.request.given?.element === element);
    const finding = lines.find(({ roll }) => roll?.result.table === tableOf(element));
    return line < 0 ? [] : { element, face: Number(storedResult(lines[line]!.roll!).value), line, finding };
  });
}

/** Sets one die to a face, or with none throws it again. */
export const changeOf = ({ element, line }: Thrown, face: number | null = null): Overruling<TurnDie> => ({
  line,
  revision: { key: '/', afresh: true },
  first: { type: 'turn die', element, face },
});
