// Apart from copying.ts, so that a page can show this without loading the exchange.
import { signal } from '@preact/signals';
import { preference } from '../store/preferences.ts';

export interface Copying {
  state: 'asking' | 'copied' | 'no answer' | 'no key' | 'refused';
  /** When everything here was last known to be on the computer. */
  time?: number;
  refusal?: string;
}

export const copying = signal<Copying>({ state: 'asking', time: Number(preference('copied')) || undefined });
