/** Rolls dice such as "2d6 + 3". `title` says what for, and `key` tells the roll from others in its step. */
export type Roller = (dice: string, title: string, key: string) => number;

export type Edge = 'advantage' | 'normal' | 'disadvantage';

/** Any advantage cancels all disadvantage. */
export const edgeOf = (advantage: boolean, disadvantage: boolean): Edge =>
  advantage === disadvantage ? 'normal' : advantage ? 'advantage' : 'disadvantage';

export const combined = (...edges: Edge[]): Edge => edgeOf(edges.includes('advantage'), edges.includes('disadvantage'));

/** The face that counts. The second die is a roll of its own, so that the first stands if the edge is changed. */
export function d20(roll: Roller, edge: Edge, title: string, key: string): number {
  const first = roll('d20', title, key);
  if (edge === 'normal') return first;
  const second = roll('d20', `${title}, with ${edge}`, `${key} again`);
  return edge === 'advantage' ? Math.max(first, second) : Math.min(first, second);
}
