import { FURNITURE, type FurnitureName, type Thing } from './furniture.ts';
import { ahead, distance, noise, type Point } from './geometry.ts';
import {
  HEADINGS,
  middleOf,
  rectMiddle,
  spanning,
  SQUARE,
  squareKey,
  squaresOf,
  step,
  walkable,
  type Rect,
  type Square,
} from './grid.ts';

export interface Bare {
  floor: Square[];
  /** Doorways, and any other square that must stay empty and within reach. */
  clear: Square[];
  /** The way that you face as you come in. */
  heading: number;
  /** Tells this room from others of its size. */
  seed: number;
}

interface Stand {
  rect: Rect;
  heading: number;
}

/** Furniture leaves this share of the floor bare, once there is one of each kind. */
const BARE = 0.55;

export function squaresUnder({ kind, at, heading, isSmall }: Thing): Square[] {
  const [across, deep] = (isSmall ? undefined : FURNITURE[kind].size) ?? [1, 1];
  const [width, height] = heading % 180 ? [deep, across] : [across, deep];
  return squaresOf({ x: at[0] / SQUARE - width / 2, y: at[1] / SQUARE - height / 2, width, height });
}

export const isObstacle = (kind: FurnitureName): boolean =>
  ![undefined, 'difficult ground'].includes(FURNITURE[kind].effect);

/** Two rows run the length of a room, with a piece on every other square. */
function isInRow({ x, y }: Rect, walls: Rect): boolean {
  const across = Math.min(x - walls.x, walls.x + walls.width - 1 - x);
  const down = Math.min(y - walls.y, walls.y + walls.height - 1 - y);
  const [aside, onward] = walls.height > walls.width ? [across, down] : [down, across];
  const [width, length] = [Math.min(walls.width, walls.height), Math.max(walls.width, walls.height)];
  // In a room of even length, the row is counted from each end, and its halves must not touch.
  return aside === (width > 4 ? Math.floor(width / 4) : 0) && onward % 2 === 1 && onward * 2 + 2 !== length;
}

/** Where a kind belongs in a room, the most fitting first; where else one could go; and how many are wanted. */
function standsFor(kind: FurnitureName, room: Bare): { best: Stand[]; others(): Stand[]; count: number } {
  const { floor, heading: facing, seed } = room;
  const { stands, size: [across, deep] = [1, 1], every } = FURNITURE[kind];
  const onFloor = new Set(floor.map(squareKey));
  const walls = spanning(...floor);
  const middle = rectMiddle(walls);
  const lengthwise = walls.height > walls.width ? 90 : 0;
  const standsFacing = (headings: readonly number[]) =>
    floor.flatMap((square) =>
      headings.map((heading) => ({
        rect: spanning(square, step(square, heading, 1 - deep, across - 1)),
        heading,
        square,
      })),
    );
  const isBacked = ({ square, heading }: Stand & { square: Square }) => !onFloor.has(squareKey(step(square, heading)));
  const luck = ({ rect, heading }: Stand) => noise(rect.x, rect.y, heading, seed, kind.length);
  const from = (point: Point) => (stand: Stand) => distance(rectMiddle(stand.rect), point);
  const farEnd = ahead(middle, facing, ((facing % 180 ? walls.width : walls.height) * SQUARE) / 2);
  const [fitting, rank] = (
    {
      head: [() => standsFacing([facing]), from(farEnd)],
      middle: [() => standsFacing([lengthwise]), from(middle)],
      rows: [() => standsFacing([lengthwise]).filter(({ rect }) => isInRow(rect, walls)), from(middle)],
      pair: [() => standsFacing([lengthwise, lengthwise + 180]).filter(isBacked), from(middle)],
      wall: [() => standsFacing(HEADINGS).filter(isBacked), luck],
      about: [() => standsFacing(across > deep ? HEADINGS : [0]), luck],
    } satisfies Record<string, [() => Stand[], (stand: Stand) => number]>
  )[stands];
  const best = fitting()
    .map((stand) => ({ ...stand, rank: rank(stand) }))
    .toSorted((a, b) => a.rank - b.rank);
  const count =
    stands === 'rows' ? best.length : stands === 'pair' ? 2 : Math.round(floor.length / (every ?? Infinity));
  return { best, others: () => standsFacing(HEADINGS), count };
}

/** Sets out furniture so that none overlaps, and all the open floor can be walked to. */
export function furnish(room: Bare, kinds: FurnitureName[]): Thing[] {
  const things: Thing[] = [];
  const free = new Set(room.floor.map(squareKey));
  const clear = new Set(room.clear.map(squareKey));
  let open = room.floor;

  function place(kind: FurnitureName, { rect, heading }: Stand, mayCoverClear = false): boolean {
    const squares = squaresOf(rect).map(squareKey);
    if (!squares.every((square) => free.has(square) && (mayCoverClear || !clear.has(square)))) return false;
    if (isObstacle(kind)) {
      const left = open.filter((square) => !squares.includes(squareKey(square)));
      if (left.length === 0 || walkable(left, left[0]!).length < left.length) return false;
      open = left;
    }
    for (const square of squares) free.delete(square);
    const isSmall = FURNITURE[kind].size && squares.length === 1;
    things.push({ kind, at: rectMiddle(rect), heading, ...(isSmall && { isSmall }) });
    return true;
  }

  const order = ['head', 'middle', 'rows', 'pair', 'wall', 'about'];
  const wanted = [...new Set(kinds)]
    .toSorted((a, b) => order.indexOf(FURNITURE[a].stands) - order.indexOf(FURNITURE[b].stands))
    .map((kind) => ({ kind, ...standsFor(kind, room) }));
  // One of each kind comes first: at half size if need be, and in a doorway if it can be walked over.
  const cramped = room.floor.map((square) => ({ rect: spanning(square), heading: 0 }));
  for (const { kind, best, others } of wanted) {
    if (best.some((stand) => place(kind, stand))) continue;
    const stands = [...best, ...others(), ...cramped];
    if (!stands.some((stand) => place(kind, stand)) && !isObstacle(kind))
      stands.some((stand) => place(kind, stand, true));
  }
  for (const { kind, best, count } of wanted) {
    let placed = 1;
    for (const stand of best) {
      const isCramped =
        FURNITURE[kind].stands === 'middle' && things.some(({ at }) => distance(at, rectMiddle(stand.rect)) < 13);
      if (!isCramped && placed < count && free.size - clear.size > room.floor.length * BARE && place(kind, stand))
        placed++;
    }
  }
  return things;
}

/** Where a number or a symbol can go. If nothing is bare, it has to go over something. */
export function bareSquares(floor: Square[], things: Thing[]): Square[] {
  const taken = new Set(things.flatMap(squaresUnder).map(squareKey));
  const bare = floor.filter((square) => !taken.has(squareKey(square)));
  return bare.length > 0 ? bare : floor;
}

/** The square of a floor that is nearest a point. */
export const nearest = (floor: Square[], to: Point): Square =>
  floor.reduce((best, square) => (distance(middleOf(square), to) < distance(middleOf(best), to) ? square : best));
