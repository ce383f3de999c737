import type { Part, Text } from './part.ts';
import { branchesOf } from './walk.ts';

const ENDS_SENTENCE = /[.!?:]["”’)]?\s*$/;

export const isSilent = (part: Part) => (typeof part === 'string' ? !part.trim() : part.kind === 'set');

/** Whether a new sentence, or nothing, comes next. */
function closes(rest: Text, atEnd: boolean): boolean {
  const next = rest.find((part) => !isSilent(part));
  if (next === undefined) return atEnd;
  if (typeof next === 'string') return /^\s+["“]?\p{Lu}/u.test(next);
  if (next.kind === 'bold') return true;
  const block = next.kind === 'reference' || next.kind === 'chance' || next.kind === 'if' || next.kind === 'choice';
  return block && closes(rest.slice(rest.indexOf(next) + 1), atEnd);
}

/** Marks the parts that open a sentence or make a whole one, so that each reads well printed and rolled. */
export function withStances(text: Text, atStart = true, atEnd = true): Text {
  let opens = atStart;
  text.forEach((part, at) => {
    if (isSilent(part)) return;
    if (typeof part === 'string') opens = ENDS_SENTENCE.test(part);
    else if (part.kind === 'bold' || part.kind === 'italic') {
      const last = withStances(part.text, opens, false).at(-1);
      opens = typeof last === 'string' && ENDS_SENTENCE.test(last);
    } else {
      const alone: boolean = opens && part.kind !== 'formula' && closes(text.slice(at + 1), atEnd);
      if (opens) Object.assign(part, { stance: alone ? 'alone' : 'opens' });
      for (const branch of branchesOf(part)) withStances(branch, alone, alone);
      opens = alone;
    }
  });
  return text;
}
