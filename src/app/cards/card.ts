import type { ComponentChildren } from 'preact';

/** It names only the deck or the kind of card, so it gives nothing away. */
export interface Back {
  title: string;
  picture: string;
  /** For a card that is never shuffled in. It has the words in place of the picture. */
  aside?: string;
}

/** One card as it is written. If its words do not fit, it is printed as several. */
export interface Card {
  title?: string;
  picture?: string;
  body: ComponentChildren;
  /** What the cards that it runs on to call it, if it has no title. */
  name?: string;
  /** Where it comes from. */
  foot: string;
  back: Back;
  /** The back of the cards that it runs on to, if that differs. Those are printed once, whatever the `copies`. */
  laterBack?: Back;
  copies?: number;
}

/** The tables whose rows are handed out as cards of their own, to keep while they last. */
export const FORTUNES = { boon: 'fortune/boon', bane: 'fortune/bane' } as const;
