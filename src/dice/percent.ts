export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  return `${Number((chance * 100).toFixed(chance < 0.01 ? 2 : 1))}%`;
}
