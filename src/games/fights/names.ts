import { usualPlural } from 'rollbook/game';

const IRREGULAR = new Map([
  ['animated armor', 'suits of animated armor'],
  ['djinni', 'djinn'],
  ['drow', 'drow'],
  ['duergar', 'duergar'],
  ['efreeti', 'efreet'],
  ['elk', 'elk'],
  ['erinyes', 'erinyes'],
  ['giant elk', 'giant elk'],
  ['homunculus', 'homunculi'],
  ['lizardfolk', 'lizardfolk'],
  ['merfolk', 'merfolk'],
  ['merrow', 'merrow'],
  ['oni', 'oni'],
  ['sahuagin', 'sahuagin'],
  ['succubus', 'succubi'],
  ['vampire spawn', 'vampire spawn'],
  ['violet fungus', 'violet fungi'],
]);

export const pluralOf = (name: string): string => IRREGULAR.get(name) ?? usualPlural(name);

export const withArticle = (name: string): string => `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
