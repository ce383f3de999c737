import type { Log } from './found.ts';

/** An object of someone else's JSON. Any field may be missing, or of any type. */
export type Json = { [key: string]: unknown };

const LINE = '\0line';

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const fieldsOf = (value: unknown): Json => (isObject(value) ? value : {});
export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
export const lineOf = (object: Json): number => Number(object[LINE]) || 1;

export function wholeIn(value: unknown): number | undefined {
  return /^-?\d{1,9}$/.test(textIn(value)) ? Number(value) : undefined;
}

/** JSON.parse keeps no positions, so each object is given its line as one more field. */
function withLines(sound: string): unknown {
  let line = 1;
  const marked = sound.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|\n|\{(?=\s*")/g, (token) => {
    if (token === '\n') line++;
    return token === '{' ? `{${JSON.stringify(LINE)}:${line},` : token;
  });
  return JSON.parse(marked);
}

function faultIn(text: string): SyntaxError | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return error as SyntaxError;
  }
}

/** Reads one JSON document, or one to a line as in Foundry's old packs. */
export function parseJson(text: string, { problem }: Log): unknown {
  const fault = faultIn(text);
  if (!fault) return withLines(text);
  const packed = `[${text.trimEnd().replace(/\}(?=[ \t]*\n\s*\{)/g, '},')}]`;
  if (!faultIn(packed)) return withLines(packed);
  const position = /position (\d+)/.exec(fault.message)?.[1];
  const line = position ? text.slice(0, Number(position)).split('\n').length : 1;
  problem(line, `This is not sound JSON (${fault.message.replace(/\s+/g, ' ')}). Mend it, or export it again.`);
  return undefined;
}

/** Every object that `wanted` accepts, in order, however deep it lies. */
export function objectsIn(root: unknown, wanted: (object: Json) => boolean): Json[] {
  const found: Json[] = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (isObject(value) && wanted(value)) found.push(value);
    if (typeof value === 'object' && value) for (const inner of Object.values(value).toReversed()) waiting.push(inner);
  }
  return found;
}
