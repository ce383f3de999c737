// The first half of a double tap often changes what lies under the finger. The second must not act on that.
// It counts only on a button that has not changed, such as +1. A button can say otherwise:
// with `data-once` it never counts, and with `data-repeats` it counts though the words change.
import { store } from '../store/store.ts';

const DOUBLE_TAP_MS = 350;
const NEAR_PIXELS = 24;

interface Tap {
  event: MouseEvent;
  control?: HTMLElement;
  words: string;
}

let first: Tap | undefined;
let pending: Promise<unknown> = Promise.resolve();

function wordsOf(control?: HTMLElement): string {
  const words = control?.getAttribute('aria-label') ?? control?.textContent ?? '';
  // "Enter hex 2" is the same main button as "Enter hex 1".
  return control?.matches('.main') ? words.replace(/\d+/g, '') : words;
}

const follows = ({ event }: Tap, { timeStamp, clientX, clientY }: MouseEvent) =>
  timeStamp - event.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(clientX - event.clientX, clientY - event.clientY) < NEAR_PIXELS;

/** On a slow device the button may yet change, so this waits until the earlier tap has been drawn. */
async function repeat(button: HTMLElement, words: string) {
  await store.idle;
  await new Promise((drawn) => setTimeout(drawn));
  if (button.isConnected && (button.matches('[data-repeats]') || wordsOf(button) === words)) button.click();
}

function onClick(event: MouseEvent) {
  // A click from a key or a script has no detail.
  if (!event.detail) return;
  const target = event.target as Element;
  const control = target.closest<HTMLElement>('label, button, a, summary, dialog, [data-once]') ?? undefined;
  if (!first || !follows(first, event)) {
    first = { event, control, words: wordsOf(control) };
    return;
  }
  const isSame = control === first.control;
  if (isSame && !control?.matches('button, [data-once]')) return;
  event.preventDefault();
  event.stopPropagation();
  const { words } = first;
  if (isSame && !control!.matches('[data-once]')) pending = pending.then(() => repeat(control!, words));
}

export const guardDoubleTaps = () => addEventListener('click', onClick, true);
