/**
 * Gives each card of a `CardStock` the largest type that fits. Words that do not fit the smallest run on to more cards.
 * The printer sends this function to its browser, so it can use nothing from outside itself.
 */
export function fitCards(stock: Element) {
  /** In points. The least is a hair over 8, so that no rounding takes it under. */
  const SIZES = [11.5, 10.5, 9.75, 9, 8.5, 8.05];
  const wordsOf = (front: Element) => front.querySelector<HTMLElement>('.words')!;
  const overflows = (front: Element) => wordsOf(front).scrollHeight > wordsOf(front).clientHeight;

  /** From the first line that does not fit, to the end. */
  function overflowOf(words: HTMLElement): Range | undefined {
    const { bottom } = words.getBoundingClientRect();
    const range = document.createRange();
    const texts = document.createTreeWalker(words, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      range.selectNodeContents(text);
      if (range.getBoundingClientRect().bottom <= bottom) continue;
      // Take letters off the end, until those that are left fit.
      let [fits, fails] = [0, text.length];
      while (fails - fits > 1) {
        const middle = (fits + fails) >> 1;
        range.setEnd(text, middle);
        if (range.getBoundingClientRect().bottom <= bottom) fits = middle;
        else fails = middle;
      }
      // A line may break at a hyphen, but a card breaks between words if it can.
      const partWord = /\s(\S{0,24})$/.exec(text.data.slice(0, fits))?.[1] ?? '';
      range.setStart(text, fits - partWord.length);
      range.setEnd(words, words.childNodes.length);
      return withItsOpening(range, words);
    }
    return undefined;
  }

  /** A short paragraph moves whole, and a long one leaves no lone line behind. A heading goes with it. */
  function withItsOpening(range: Range, words: HTMLElement): Range {
    const paragraph = range.startContainer.parentElement!.closest('p');
    if (!paragraph) return range;
    const { top, height } = paragraph.getBoundingClientRect();
    const line = parseFloat(getComputedStyle(paragraph).lineHeight);
    if (height > 4.5 * line && words.getBoundingClientRect().bottom - top >= 2 * line) return range;
    let first: Element = paragraph.previousElementSibling?.matches('.label') ? paragraph.parentElement! : paragraph;
    if (first.matches('section > :first-child')) first = first.parentElement!;
    range.setStartBefore(first);
    return range;
  }

  function runOn(front: Element, overflow: Range): Element {
    const isMidParagraph = overflow.startContainer instanceof Text;
    const rest = overflow.extractContents();
    if (isMidParagraph) rest.querySelector('p')?.classList.add('resumed');
    const next = front.cloneNode(true) as Element;
    const name = Object.assign(document.createElement('span'), { textContent: front.parentElement!.dataset.name });
    const head = Object.assign(document.createElement('div'), { className: 'continued' });
    head.append(name, ', continued');
    wordsOf(next).replaceChildren(head, rest);
    front.after(next);
    return next;
  }

  // All the cards are measured before any is changed, so that the browser lays them out once in each round.
  let full = [...stock.querySelectorAll<HTMLElement>('.front')];
  for (const size of SIZES) {
    for (const front of full) front.style.fontSize = `${size}pt`;
    full = full.filter(overflows);
  }
  for (let fronts: Element[] = full; fronts.length > 0;) {
    const cuts = fronts.map((front) => ({ front, overflow: overflowOf(wordsOf(front)) }));
    fronts = cuts.flatMap(({ front, overflow }) => (overflow ? runOn(front, overflow) : [])).filter(overflows);
  }
  for (const first of full) {
    const parts = first.parentElement!.querySelectorAll('.card-number');
    if (parts.length > 1) parts.forEach((part, at) => (part.textContent = `Card ${at + 1} of ${parts.length}`));
  }
}
