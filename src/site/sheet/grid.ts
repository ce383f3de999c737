import { PAPERS, PIXELS_PER_MM } from '../../library/paper.ts';

// A grid is drawn to cover any paper, and its frame crops it. An SVG pattern would reach the PDF as a bitmap.
const [WIDTH, HEIGHT] = [PAPERS.letter.width * PIXELS_PER_MM, PAPERS.a4.height * PIXELS_PER_MM];

const steps = (length: number, step: number) => Array.from({ length: Math.ceil(length / step) + 1 }, (_, at) => at);
const points = (...numbers: number[]) => numbers.map((number) => Number(number.toFixed(2))).join(' ');

function squares(side: number): string[] {
  return [
    ...steps(WIDTH, side).map((at) => `M${points(1 + at * side, 1)}v${points(HEIGHT)}`),
    ...steps(HEIGHT, side).map((at) => `M${points(1, 1 + at * side)}h${points(WIDTH)}`),
  ];
}

/** Each hex draws its three upper sides, and its neighbours draw the rest. */
function hexes(across: number): string[] {
  const side = across / Math.sqrt(3);
  const roof = points(side / 2, -across / 2, side, 0, side / 2, across / 2);
  return steps(WIDTH, 1.5 * side).flatMap((column) =>
    steps(HEIGHT, across).map(
      (row) => `M${points(1 + (column - 1) * 1.5 * side, 1 + (row + (column % 2) / 2) * across)}l${roof}`,
    ),
  );
}

/** An SVG path in CSS pixels. A hex's size runs from one flat side to the opposite one. */
export const gridPath = (shape: 'squares' | 'hexes', millimetres: number): string =>
  ({ squares, hexes })[shape](millimetres * PIXELS_PER_MM).join('');
