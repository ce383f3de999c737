// Cuts a PDF into cards along its own marks, as a player would.
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { MM, readBack } from './pdf.ts';

const { OPS } = await getResolvedPDFJS();

/** How many numbers follow each command of a path: move, line, curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];
const LINE = 1;

/** Each straight line that a page draws, as its two ends. */
async function linesOn(page) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [lines, saved] = [[], []];
  let transforms = [];
  const placed = (point) =>
    transforms.reduceRight(([x, y], [a, b, c, d, e, f]) => [a * x + c * y + e, b * x + d * y + f], point);
  fnArray.forEach((operator, at) => {
    if (operator === OPS.save) saved.push(transforms);
    if (operator === OPS.restore) transforms = saved.pop();
    if (operator === OPS.transform) transforms = [...transforms, argsArray[at]];
    if (operator !== OPS.constructPath || argsArray[at][0] !== OPS.stroke) return;
    const [path] = argsArray[at][1];
    for (let next = 0; next < path.length; next += 1 + OPERANDS[path[next]]) {
      if (path[next] === LINE)
        lines.push([placed([path[next - 2], path[next - 1]]), placed([path[next + 1], path[next + 2]])]);
    }
  });
  return lines;
}

/** Where the marks that stand within an inch of an edge, and point at it, say to cut. `axis` is 0 for x. */
function cutsAlong(axis, lines, size) {
  const other = 1 - axis;
  const marks = lines.filter(
    ([from, to]) =>
      from[axis] === to[axis] &&
      Math.abs(from[other] - to[other]) > 8 &&
      [from, to].every((end) => end[other] < 72 || end[other] > size[other] - 72) &&
      Math.sign(from[other] - size[other] / 2) === Math.sign(to[other] - size[other] / 2),
  );
  return { marks, cuts: [...new Set(marks.map(([from]) => from[axis]))].toSorted((a, b) => a - b) };
}

/** Each page, with its cuts, and the pieces that have words on them, in reading order. */
export async function cutUp(bytes) {
  const { pages } = await readBack(bytes);
  // On Node 20, PDF.js warns that it cannot make the fonts ready to draw, which we have no need of.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  return Promise.all(
    pages.map(async (page) => {
      const lines = await linesOn(await pdf.getPage(page.number));
      const [across, down] = [0, 1].map((axis) => cutsAlong(axis, lines, page.size));
      const spans = (cuts) => cuts.slice(1).map((to, at) => [cuts[at], to]);
      const pieces = spans(down.cuts)
        .toReversed()
        .flatMap(([bottom, top]) =>
          spans(across.cuts).map(([left, right]) => {
            const items = page.items.filter(({ x, y }) => x > left && x < right && y > bottom && y < top);
            return { left, right, bottom, top, items, text: items.map(({ text }) => text).join('') };
          }),
        );
      const marks = [...across.marks, ...down.marks];
      return { ...page, marks, pieces: pieces.filter(({ text }) => text) };
    }),
  );
}

/** Each front, with whatever comes to lie behind it when the sheet is turned on its short edge, or folded in half. */
export function cardsIn(pages, { isFolded = false } = {}) {
  return pages.flatMap((page, at) => {
    const [width] = page.size;
    if (!isFolded && at % 2) return [];
    const behind = isFolded ? page : pages[at + 1];
    // A browser's own Print centres the cards to the nearest pixel.
    const meets = (front, back) => Math.hypot(width - back.right - front.left, back.top - front.top) < MM / 2;
    return page.pieces
      .filter(({ left }) => !isFolded || left < width / 2 - 1)
      .map((front) => ({ ...front, back: behind.pieces.find((back) => meets(front, back))?.text }));
  });
}
