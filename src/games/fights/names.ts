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

export function pluralOf(name: string): string {
  const irregular = IRREGULAR.get(name);
  if (irregular) return irregular;
  if (name.includes(' of ')) return name.replace(' of ', 's of ');
  if (name.endsWith('wolf')) return name.replace(/f$/, 'ves');
  if (/[^aeiou]y$/.test(name)) return name.replace(/y$/, 'ies');
  return /(s|x|z|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

export const withArticle = (name: string): string => `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
