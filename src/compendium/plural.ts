/** For a name in lower case. An entry gives its own plural where this one would be wrong. */
export function pluralOf(name: string): string {
  if (name.includes(' of ')) return name.replace(' of ', 's of ');
  if (name.endsWith('wolf')) return name.replace(/f$/, 'ves');
  if (/[^aeiou]y$/.test(name)) return name.replace(/y$/, 'ies');
  return /(s|x|z|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}
