// A player may reword the bestiary or change its figures. A fight takes them as printed, so the two cannot disagree.
import { CRS, nodesOf, openingNumber, textOf, type Result } from 'rollbook/game';
import type { Monster } from './bestiary.ts';

const CR = /\bCR:? (\d+(?:\/\d)?)/i;
const AC = /\b(?:AC|armou?r class):? (\d+)/i;
// "2d6 + 2 HP" and "HP 2d6" are dice for the player to roll.
const HP = /\b(?:HP|hit points):? ([1-9]\d*)\b|(?<![-+−] ?)\b([1-9]\d*) (?:HP|hit points?)\b/i;

/** A result's words, less those of any other monster that it rolled. */
function ownWords(node: Result): string {
  const others = nodesOf(node).filter((one) => one !== node && one.table === node.table);
  return others.reduce((words, other) => words.replace(textOf(other), ''), textOf(node));
}

/** The monster with the figures that a result prints. Any that it leaves out stay the compendium's. */
export function asPrinted(monster: Monster, node: Result): Monster {
  const words = ownWords(node);
  // In "AC 17 HP 30", the 17 is not hit points.
  const hp = HP.exec(words.replace(CR, '').replace(AC, ''));
  return {
    ...monster,
    cr: CRS.find((cr) => cr === CR.exec(words)?.[1]) ?? monster.cr,
    ac: Number(AC.exec(words)?.[1] ?? monster.ac),
    hp: Number(hp?.[1] ?? hp?.[2] ?? monster.hp),
  };
}

/** The number that opens a result, or else stands before the monsters' name: "a band of 2 hungry goblins". */
export function countPrinted({ plural }: Monster, node: Result): number {
  const before = new RegExp(String.raw`\b(\d+) (?:[\p{L}-]+,? ){0,2}${plural}\b`, 'iu');
  // "An ogre" has no number.
  return openingNumber(node) ?? Number(before.exec(ownWords(node))?.[1] ?? 1);
}
