// Finds the quiet actions that would hide an overruling, such as an initiative that was set by hand.

/** Every plain value in a game, by its path. */
function leavesOf(value: unknown, path = '', leaves = new Map<string, unknown>()): Map<string, unknown> {
  if (typeof value !== 'object' || value === null) return leaves.set(path, value);
  for (const [key, inner] of Object.entries(value)) leavesOf(inner, `${path}/${key}`, leaves);
  return leaves;
}

/** The paths at which two games differ. */
export function differences(one: unknown, other: unknown): Set<string> {
  const [a, b] = [leavesOf(one), leavesOf(other)];
  return new Set([...a.keys(), ...b.keys()].filter((path) => a.get(path) !== b.get(path)));
}

/**
 * Whether an action, in going `from` one game `to` the next, does nothing but put `overruled` paths back as they
 * would be `otherwise`. One that adds to a figure keeps the difference, so it does not.
 */
export function overrides(overruled: Set<string>, from: unknown, to: unknown, otherwise: unknown): boolean {
  const changed = [...differences(from, to)];
  if (changed.length === 0 || !changed.every((path) => overruled.has(path))) return false;
  const kept = differences(to, otherwise);
  return !changed.some((path) => kept.has(path));
}
