import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from './card.ts';
import { CardStock } from './CardStock.tsx';
import { fillPages } from './fill-pages.ts';
import { fitCards } from './fit-cards.ts';

export type Counts = ReturnType<typeof fillPages>;

interface Props {
  cards: Card[];
  isFolded: boolean;
  pictures: Record<string, string>;
  /** Told nothing while the cards are being fitted. */
  onCounted(counts?: Counts): void;
}

/** The fronts on screen, and whole pages in print. */
export function Proof({ cards, isFolded, pictures, onCounted }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let isCurrent = true;
    // Fitting cuts the cards up, so each choice is drawn afresh, outside this component's own tree.
    const pages = frame.current!.appendChild(document.createElement('div'));
    render(<CardStock cards={cards} isFolded={isFolded} pathOf={(name) => pictures[name] ?? ''} />, pages);
    onCounted();
    // Laying the words out starts the fonts that they need.
    pages.getBoundingClientRect();
    void document.fonts.ready.then(() => {
      if (!isCurrent) return;
      const stock = pages.firstElementChild!;
      fitCards(stock);
      onCounted(fillPages(stock));
      frame.current!.replaceChildren(pages);
    });
    return () => void (isCurrent = false);
  }, [cards, isFolded, pictures, onCounted]);
  return <div class="card-proof" ref={frame} />;
}
