import { nodesOf, textOf, type Result } from '../roll/result.ts';
import type { Line, Roll } from '../roll/roll.ts';
import { isFinished } from '../table/wording.ts';
import { pinLine } from './pins.ts';
import { withoutLinks } from './reading.ts';
import type { Fighting, Told } from './told.ts';
import type { Turn } from './turn.ts';

/** The campaign follows a boon or bane by its entry, so it needs one to itself. */
const hasLastingEffect = ({ roll }: Line) => roll && nodesOf(roll.result).some((node) => node.until);

/** A game that rolls one step of a table alone gives the line a title, which takes the place of the step's label. */
function withoutStepLabel({ request: { part }, result }: Roll): Result {
  if (part.kind !== 'reference' || part.row === undefined || result.landing) return result;
  const pieces = result.pieces.map((piece) =>
    typeof piece === 'object' && piece.kind === 'field' ? { ...piece, label: '' } : piece,
  );
  return { ...result, pieces };
}

/** A line's words, less any "Go on" that the screen's own buttons stand for. */
const entryText = ({ text, roll }: Line, ways: readonly string[]): string =>
  roll ? textOf(withoutLinks(withoutStepLabel(roll), ways)) : text;

/**
 * A step as the journal tells it. Each aside goes in brackets after the line before it, or if the step opens with it,
 * after the first full line. `asides` holds the words for each.
 */
function entriesOf(all: Line[], asides: ReadonlyMap<Line, string>, ways: readonly string[]): Line[] {
  const lines = all.filter((line) => asides.get(line) !== '' || hasLastingEffect(line));
  const full = lines.filter((line) => !asides.has(line) || hasLastingEffect(line));
  const entries = new Map((full.length > 0 ? full : lines.slice(0, 1)).map((line) => [line, [] as string[]]));
  let [beside] = entries.values();
  for (const line of lines) {
    if (entries.has(line)) beside = entries.get(line);
    else beside!.push(asides.get(line)!.replace(/\.$/, ''));
  }
  return [...entries].map(([line, words]) => {
    const { key: _, ...entry } = line;
    const text = entryText(line, ways);
    return { ...entry, text: words.length > 0 ? `${text}${isFinished(text) ? '' : '.'} (${words.join('; ')})` : text };
  });
}

/** All that a step writes in the journal: its lines, under the scene that it begins, and then its pins. */
export function journalOf(turn: Turn, ways: readonly string[] = [], fight?: Fighting): Told[] {
  const { lines, asides, sceneName: scene, pins } = turn;
  const entries = entriesOf(lines, asides, ways).map((entry, at) => ({
    ...entry,
    ...(at === 0 && scene && { scene }),
    ...(fight && { fight }),
  }));
  return [...entries, ...pins.map(pinLine)];
}
