import { ahead, type Point, type Pose } from './geometry.ts';
import { closed, stroke, type Stroke } from './ink.ts';

export const DOOR_KINDS = ['door', 'locked door', 'bars', 'secret door'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** It is faced as you go through it. */
export interface Door extends Pose {
  kind: DoorKind;
  /** In feet. */
  width?: number;
}

export function doorInk({ kind, at, heading, width = 5 }: Door): Stroke[] {
  const to = (right: number, forward: number): Point => ahead(ahead(at, heading + 90, right), heading, forward);
  const half = width / 2;
  const jambs: Stroke = { d: stroke([to(-half, 0), to(half, 0)]), line: 'ink', pen: 1.9 };
  if (kind === 'bars') return [{ ...jambs, dashed: true }];
  if (kind === 'secret door') {
    const letter = `M${to(1, 1.6)}C${to(-3.4, 2.2)} ${to(3.4, -2.2)} ${to(-1, -1.6)}`;
    return [jambs, { d: letter, line: 'ink', pen: 1.2 }];
  }
  const leaf = closed([to(0.7 - half, 0.8), to(half - 0.7, 0.8), to(half - 0.7, -0.8), to(0.7 - half, -0.8)]);
  return [jambs, { d: leaf, fill: kind === 'door' ? 'floor' : 'ink', line: 'ink', pen: 1.1 }];
}
