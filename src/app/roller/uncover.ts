// On a narrow screen the tray opens over the table, so the page moves to keep the lit row in sight.
import { all } from '../controls/dom.ts';

/** In milliseconds. A Roll button must stay under the thumb while it is tapped again and again. */
const PAUSE = 500;
const GAP = 12;

let timer: ReturnType<typeof setTimeout> | undefined;
const cancel = () => clearTimeout(timer);

function uncover() {
  const tray = document.getElementById('tray')!.getBoundingClientRect();
  for (const lit of all('.lit:not(.key, details:not([open]) *)')) {
    const table = lit.closest('[data-table]')!.getBoundingClientRect();
    // A tray at the side hides nothing, and a table that is out of sight is not what the player is reading.
    if (table.right <= tray.left || table.left >= tray.right || table.bottom <= 0 || table.top >= innerHeight) continue;
    const { top, bottom } = lit.getBoundingClientRect();
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'auto' : 'smooth';
    return scrollBy({ top: Math.min(top - GAP, Math.max(0, bottom + GAP - tray.top)), behavior });
  }
}

/** The page stays as it is if the player touches it first. */
export function uncoverLitRow() {
  cancel();
  timer = setTimeout(uncover, PAUSE);
  addEventListener('pointerdown', cancel, { once: true });
}
