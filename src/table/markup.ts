import { Fault } from '../dice/fault.ts';
import { die } from '../dice/formula.ts';
import { parseFormula } from '../dice/parse.ts';
import { parseRange, RANGE } from './parse-range.ts';
import type { Part, Text } from './part.ts';
import { plainDashes } from './range.ts';
import { parseAssignment, parseCondition, parseReference } from './reference.ts';
import { withStances } from './stance.ts';

const DEEPEST = 10;
const LONGEST = 10_000;
const SPECIAL = /[\\{}|*]/;
const OPTION_RANGE = new RegExp(`${RANGE.source}(?= |$)`, 'i');
/** One letter, and all after it that cannot be markup. */
const PLAIN = /.[^\\{}*]*/sy;

const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);
const unescaped = (text: string) => text.replace(/\\([\\{}|*])/g, '$1');

/** Where `mark` first stands from `from` on, unescaped and outside braces; -1 if nowhere. */
function indexOutside(text: string, mark: string, from = 0): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    if (depth === 0 && text.startsWith(mark, at)) return at;
    if (text[at] === '\\' && SPECIAL.test(text[at + 1] ?? '')) at++;
    else if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
  }
  return -1;
}

function alternatives(text: string): string[] {
  const found: string[] = [];
  let from = 0;
  for (let bar; (bar = indexOutside(text, '|', from)) >= 0; from = bar + 1) found.push(text.slice(from, bar).trim());
  return [...found, text.slice(from).trim()];
}

interface Scope {
  depth: number;
  columns: string[];
}

function branching(head: string, bodies: string[], scope: Scope): Part {
  if (/^one of$/i.test(head)) {
    const options = bodies.map((body, at) => ({ range: { min: at + 1, max: at + 1 }, text: sequence(body, scope) }));
    return { kind: 'choice', dice: die(options.length), options };
  }
  const percent = /^(\d+)\s*%$/.exec(head);
  if (percent || /^if /i.test(head)) {
    if (bodies.length > 2) throw new Fault(`{${head}: …} has ${bodies.length} branches. Give it one, or two with a |.`);
    const branches = { text: sequence(bodies[0]!, scope), otherwise: sequence(bodies[1] ?? '', scope) };
    if (!percent) return { kind: 'if', condition: parseCondition(head.slice(3)), ...branches };
    if (Number(percent[1]) > 100) throw new Fault(`${head} is more than certain. Use 100% or less.`);
    return { kind: 'chance', percent: Number(percent[1]), ...branches };
  }
  const dice = parseFormula(head);
  const options = bodies.map((body) => {
    const written = OPTION_RANGE.exec(plainDashes(body))?.[0] ?? /^\d+(?=\s)/.exec(body)?.[0];
    if (!written) {
      throw new Fault(`"${excerpt(body)}" has no range. Start it with one, as in 1-3, or write {one of: this | that}.`);
    }
    return { range: parseRange(written)!, text: sequence(body.slice(written.length).trim(), scope) };
  });
  return { kind: 'choice', dice, options };
}

function braced(inner: string, scope: Scope): Part {
  if (scope.depth > DEEPEST) throw new Fault(`Braces nest more than ${DEEPEST} deep. Move some into another table.`);
  const column = scope.columns.findIndex((name) => name.toLowerCase() === inner.toLowerCase());
  if (column >= 0) return { kind: 'cell', column };
  const [, verb = '', rest = ''] = /^(roll|link|set|dice)(?:\s+(.*))?$/is.exec(inner) ?? [];
  switch (verb.toLowerCase()) {
    case 'set':
      return { kind: 'set', ...parseAssignment(rest) };
    case 'dice':
      return { kind: 'formula', formula: parseFormula(rest), waits: true };
    case 'roll':
    case 'link': {
      const [target, ...label] = alternatives(rest);
      return {
        ...parseReference(target!),
        ...(verb.toLowerCase() === 'link' && { waits: true }),
        ...(label.length > 0 && { label: unescaped(label.join(' | ')) }),
      };
    }
  }
  const colon = indexOutside(inner, ':');
  if (colon >= 0) return branching(inner.slice(0, colon).trim(), alternatives(inner.slice(colon + 1)), scope);
  const [, written, name] = /^(.*?)(?: as ([a-z]\w*))?$/is.exec(inner)!;
  return { kind: 'formula', formula: parseFormula(written!), ...(name && { name: name.toLowerCase() }) };
}

/** Where the emphasis that opens at `at` closes; -1 if the star there is only a star. */
function emphasisEnd(text: string, at: number, stars: string): number {
  if (/[\s*]/.test(text[at + stars.length] ?? ' ') || /\w/.test(text[at - 1] ?? '')) return -1;
  const end = indexOutside(text, stars, at + stars.length);
  return end > 0 && !/\s/.test(text[end - 1]!) ? end : -1;
}

function sequence(text: string, scope: Scope): Text {
  const parts: Text = [];
  const write = (words: string) =>
    typeof parts.at(-1) === 'string' ? (parts[parts.length - 1] += words) : parts.push(words);
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]!;
    const stars = text.startsWith('**', at) ? '**' : '*';
    let end;
    if (letter === '\\' && SPECIAL.test(text[at + 1] ?? '')) write(text[++at]!);
    else if (letter === '}') throw new Fault('A } closes nothing. Remove it, or write \\} to print it.');
    else if (letter === '{') {
      end = indexOutside(text, '}', at + 1);
      if (end < 0) throw new Fault(`"${excerpt(text.slice(at))}" is never closed. Add a }, or write \\{ to print it.`);
      parts.push(braced(text.slice(at + 1, end).trim(), { ...scope, depth: scope.depth + 1 }));
      at = end;
    } else if (letter === '*' && (end = emphasisEnd(text, at, stars)) > 0) {
      parts.push({
        kind: stars === '*' ? 'italic' : 'bold',
        text: sequence(text.slice(at + stars.length, end), scope),
      });
      at = end + stars.length - 1;
    } else {
      PLAIN.lastIndex = at;
      const words = PLAIN.exec(text)![0];
      write(words);
      at += words.length - 1;
    }
  }
  return parts;
}

/** Parses row text. `columns` are the names that a `join` may put in braces. */
export function parseText(written: string, columns: string[] = []): Text {
  if (written.length > LONGEST) throw new Fault(`This text is over ${LONGEST} characters long. Shorten or split it.`);
  return withStances(sequence(written.replace(/\s+/g, ' ').trim(), { depth: 0, columns }));
}
