/**
 * Puts pages of cards in the place of a fitted `CardStock`, and counts them.
 * The printer sends this function to its browser, so it can use nothing from outside itself.
 */
export function fillPages(stock: Element): { cards: number; sheets: number } {
  const [COLUMNS, ROWS] = [4, 2];
  const isFolded = stock.matches('[data-layout=folded]');
  const cards = [...stock.querySelectorAll<HTMLElement>('.written-card')].flatMap((written) => {
    const [first, ...later] = written.querySelectorAll('.front');
    const [back, laterBack = back] = written.querySelectorAll('.back');
    return [
      ...Array.from({ length: Number(written.dataset.copies) }, () => ({ front: first!, back: back! })),
      ...later.map((front) => ({ front, back: laterBack! })),
    ];
  });

  // Turning a sheet over and folding it down the middle both take a column to its mirror image.
  const across = isFolded ? COLUMNS / 2 : COLUMNS;
  const sheets = Math.ceil(cards.length / (across * ROWS));
  function blankPage(words: string): Element {
    const page = stock.querySelector('.card-page')!.cloneNode(true) as Element;
    page.querySelector('.sheet-number')!.textContent = words;
    return page;
  }
  function place(face: Element, page: Element, row: number, column: number) {
    const copy = page.appendChild(face.cloneNode(true) as HTMLElement);
    copy.style.gridArea = `${row + 1} / ${column + 1}`;
  }
  const pages = Array.from({ length: sheets }, (_, sheet) => {
    const number = `Sheet ${sheet + 1} of ${sheets}`;
    const fronts = blankPage(number);
    const backs = isFolded ? fronts : blankPage(`${number}, backs`);
    cards.slice(sheet * across * ROWS, (sheet + 1) * across * ROWS).forEach(({ front, back }, at) => {
      const [row, column] = [Math.floor(at / across), at % across];
      place(front, fronts, row, column);
      place(back, backs, row, COLUMNS - 1 - column);
    });
    return isFolded ? [fronts] : [fronts, backs];
  });
  stock.replaceWith(...pages.flat());
  return { cards: cards.length, sheets };
}
