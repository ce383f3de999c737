export const SIDES = { G: 'good', L: 'lawful', C: 'chaotic', E: 'evil' } as const;
export type Side = keyof typeof SIDES;

const WORDS: Record<string, string> = { lawful: 'l', chaotic: 'c', neutral: 'n', good: 'g', evil: 'e', true: 'n' };
const ALONE: Record<string, string> = { l: 'ln', c: 'cn', g: 'ng', e: 'ne', n: 'nn', tn: 'nn' };

function oneAlignment(written: string): string | undefined {
  if (/^\s*(any|all|unaligned)( alignment| faction)?\s*$/.test(written)) return 'Any';
  const letters = written
    .replace(/lawful|chaotic|neutral|good|evil|true/g, (word) => WORDS[word]!)
    .replace(/^\s*any|[\s.-]/g, '');
  const pair = Object.hasOwn(ALONE, letters) ? ALONE[letters]! : letters;
  if (pair === 'nn') return 'Any';
  return /^[lnc][gne]$/.test(pair) ? pair.toUpperCase() : undefined;
}

/** Reads "LG", "Lawful Good", "evil" or "LG/CG". A wholly neutral figure fits any warband. */
export function readAlignment(written: string): string | undefined {
  const parts = written
    .toLowerCase()
    .replace(/\b([lnc]|lawful|neutral|chaotic)\/([gne]|good|neutral|evil)\b/g, '$1 $2')
    .split(/[/,&+]|\bor\b|(?<=\b[lc][ge]) +(?=[lc][ge]\b)/)
    .map(oneAlignment);
  if (parts.includes(undefined)) return undefined;
  return parts.includes('Any') ? 'Any' : [...new Set(parts)].join('/');
}

export const isOn = (side: Side, alignment: string): boolean => alignment === 'Any' || alignment.includes(side);

/** The sides that all of these alignments are on. */
export const sharedSides = (alignments: string[]): Side[] =>
  (Object.keys(SIDES) as Side[]).filter((side) => alignments.every((alignment) => isOn(side, alignment)));
