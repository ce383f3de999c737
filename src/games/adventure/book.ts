import type { BookPart } from 'rollbook/game';
import { LINE_NAMES, lairOf, minionsOf, PARTS, wordsOf, type Adventure } from './adventure.ts';

const FATES: Partial<Record<string, string>> = { won: 'Beaten at', lost: 'Still holds' };

/** The villain, as far as the clues have told. */
export function bookPartOf(game: Adventure): BookPart {
  const { parts, stage } = game;
  if (!stage || stage === 'offer') return {};
  const known = LINE_NAMES.filter((name) => parts[name]);
  const paragraphs = [
    { text: `${FATES[stage] ?? 'Holds'} ${lairOf(game)}, with ${minionsOf(game)} for minions.` },
    ...known.map((name) => ({ label: PARTS[name][0], text: wordsOf(parts[name]) })),
  ];
  return { villains: [{ heading: wordsOf(parts.villain), paragraphs }] };
}
