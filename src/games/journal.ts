import { nodesOf } from '../roll/result.ts';
import type { Line } from '../roll/roll.ts';
import { isFinished } from '../table/wording.ts';

/** The campaign follows a boon or bane by its entry, so it needs one to itself. */
const lasts = ({ roll }: Line) => roll && nodesOf(roll.result).some((node) => node.until);

/**
 * A step as the journal tells it. Each aside goes in brackets after the line before it, or if the step opens with it,
 * after the first full line. `asides` holds the words for each.
 */
export function journalOf(lines: Line[], asides: ReadonlyMap<Line, string>): Line[] {
  const full = lines.filter((line) => !asides.has(line) || lasts(line));
  const entries = new Map((full.length > 0 ? full : lines.slice(0, 1)).map((line) => [line, [] as string[]]));
  let [beside] = entries.values();
  for (const line of lines) {
    if (entries.has(line)) beside = entries.get(line);
    else beside!.push(asides.get(line)!.replace(/\.$/, ''));
  }
  return [...entries].map(([line, words]) =>
    words.length > 0
      ? { ...line, text: `${line.text}${isFinished(line.text) ? '' : '.'} (${words.join('; ')})` }
      : line,
  );
}
