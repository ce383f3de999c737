import type { HTMLAttributes } from 'preact';
import { useRef } from 'preact/hooks';
import { between, distance, type Point } from '../../maps/geometry.ts';

interface Gestures {
  /** Carries one pixel to another, and zooms about it. */
  onMove(from: Point, to: Point, zoom?: number): void;
  onTap(at: Point): void;
  middle: Point;
}

/** A finger that strays less than this, in pixels, has tapped. */
const SLACK = 8;
export const ZOOM = 1.5;

const KEYS: Record<string, [right: number, down: number, zoom: number]> = {
  ArrowLeft: [60, 0, 1],
  ArrowRight: [-60, 0, 1],
  ArrowUp: [0, 60, 1],
  ArrowDown: [0, -60, 1],
  '+': [0, 0, ZOOM],
  '=': [0, 0, ZOOM],
  '-': [0, 0, 1 / ZOOM],
};

function pixelOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** Dragging, pinching, tapping and keys, as the attributes of the element that takes them. */
export function useGestures({ onMove, onTap, middle }: Gestures): HTMLAttributes<HTMLDivElement> {
  const fingers = useRef(new Map<number, Point>()).current;
  const dragged = useRef(false);
  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  return {
    onPointerDown(event) {
      if (event.isPrimary) fingers.clear();
      dragged.current = fingers.size > 0;
      fingers.set(event.pointerId, pixelOf(event));
    },
    onPointerMove(event) {
      const [from, to] = [fingers.get(event.pointerId), pixelOf(event)];
      if (!from || event.buttons === 0 || (!dragged.current && distance(from, to) < SLACK)) return;
      dragged.current = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      const other = [...fingers.values()].find((one) => one !== from);
      fingers.set(event.pointerId, to);
      if (other) onMove(between(from, other), between(to, other), distance(to, other) / distance(from, other) || 1);
      else onMove(from, to);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    // A drag that ends on a sign must not take it.
    onClickCapture(event) {
      if (dragged.current) event.stopPropagation();
    },
    onClick(event) {
      if (!(event.target as Element).closest('[data-exit]')) onTap(pixelOf(event));
    },
    // A plain wheel scrolls the page. A pinch on a trackpad comes with Ctrl.
    onWheel(event) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      onMove(pixelOf(event), pixelOf(event), Math.min(ZOOM, Math.max(1 / ZOOM, 1 - event.deltaY / 100)));
    },
    onKeyDown(event) {
      const move = KEYS[event.key];
      if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      onMove(middle, [middle[0] + move[0], middle[1] + move[1]], move[2]);
    },
  };
}
