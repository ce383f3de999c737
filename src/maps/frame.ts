import { between, boundsOf, meet, type Bounds, type Point } from './geometry.ts';
import { placeHere, type MapPlace, type Plan } from './plan.ts';

/** The part of a plan that is drawn: its size in pixels, its middle on the ground, and pixels to the unit. */
export interface Frame {
  width: number;
  height: number;
  middle: Point;
  scale: number;
}

/** A small map is enlarged no more than this past its usual scale. */
const ENLARGED = 1.6;

function sizeOf({ least, most }: Bounds, margin: number) {
  return {
    middle: between(least, most),
    width: most[0] - least[0] + 2 * margin,
    height: most[1] - least[1] + 2 * margin,
  };
}

export function extentOf({ places, bounds, margin }: Plan) {
  const all = [...places.map((place) => place.bounds), ...(bounds ? [bounds] : [])];
  return sizeOf(boundsOf(all.flatMap(({ least, most }) => [least, most])), margin);
}

/** The whole of a plan, as large as will fit. */
export function whole(plan: Plan, width: number, tallest: number, enlarged = ENLARGED): Frame {
  const extent = extentOf(plan);
  const scale = Math.min(plan.scale * enlarged, width / extent.width, tallest / extent.height);
  return { width, height: Math.max(200, Math.round(extent.height * scale)), middle: extent.middle, scale };
}

/** The ground round where you stand, or the whole plan while that is small. */
export function around(plan: Plan, width: number, height: number): Frame {
  const [all, place] = [{ ...whole(plan, width, height), height }, placeHere(plan)];
  if (!place) return all;
  const near = sizeOf(place.bounds, plan.margin);
  const scale = Math.min(plan.scale * (width > 500 ? 1.3 : 1), width / near.width, height / near.height);
  return all.scale >= scale ? all : { width, height, scale, middle: near.middle };
}

export const onFrame = ({ width, height, middle, scale }: Frame, [x, y]: Point): Point => [
  Math.round((x - middle[0]) * scale + width / 2),
  Math.round((y - middle[1]) * scale + height / 2),
];

/** The ground under a pixel. */
export const onGround = ({ width, height, middle, scale }: Frame, [x, y]: Point): Point => [
  (x - width / 2) / scale + middle[0],
  (y - height / 2) / scale + middle[1],
];

export const viewOf = (frame: Frame): Bounds => ({
  least: onGround(frame, [0, 0]),
  most: onGround(frame, [frame.width, frame.height]),
});

export const isOn = (frame: Frame, at: Point): boolean => meet(viewOf(frame), { least: at, most: at });

export function placesIn({ places, margin }: Plan, frame: Frame): MapPlace[] {
  const view = viewOf(frame);
  return places.filter(({ bounds }) => meet(bounds, view, margin / 2));
}

/** Zooms about one pixel and carries it to another. The map cannot be lost off the edge, or zoomed to nothing. */
export function moved(plan: Plan, frame: Frame, from: Point, to: Point, zoom = 1): Frame {
  const extent = extentOf(plan);
  const furthest = Math.min(frame.scale, plan.scale / 4, whole(plan, frame.width, frame.height).scale);
  const scale = Math.min(plan.scale * 5, Math.max(furthest, frame.scale * zoom));
  const [held, under] = [onGround(frame, from), onGround({ ...frame, scale }, to)];
  const middle = (axis: 0 | 1, size: number) => {
    const wanted = frame.middle[axis] + held[axis] - under[axis];
    return Math.min(extent.middle[axis] + size / 2, Math.max(extent.middle[axis] - size / 2, wanted));
  };
  return { ...frame, scale, middle: [middle(0, extent.width), middle(1, extent.height)] };
}
