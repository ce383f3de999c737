import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../../../roll/roll.ts';

const boxOf = (selector: string) => document.querySelector(`#screen ${selector}`)?.getBoundingClientRect();

/** When a new result does not fit, gives it the site header's room, but keeps the figures and monsters above it. */
export function useFightInView(lines: Line[]) {
  const said = lines.map(({ title, text }) => title + text).join();
  const last = useRef(said);
  useLayoutEffect(() => {
    if (said === last.current) return;
    last.current = said;
    const [status, outcome, next] = [boxOf('.status'), boxOf('.outcome'), boxOf('.next')];
    if (!status || !outcome || !next) return;
    const crowded = outcome.top - status.top > innerHeight * 0.4;
    if (crowded) scrollBy(0, outcome.top - innerHeight * 0.2);
    else if (status.top < 0 || outcome.bottom > next.top) scrollBy(0, status.top);
  }, [said]);
}
