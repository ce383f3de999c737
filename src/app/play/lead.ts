import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export type Step = [label: string, take: () => unknown];

interface Steps {
  /** It takes the main button, and the screen's own step moves up among the others. */
  main?: Step;
  others?: Step[];
}

export const lead = signal<Steps>({});

/** For a guide: puts its steps among the buttons of the screen that it is on. */
export function Lead(steps: Steps) {
  useLayoutEffect(() => void (lead.value = steps));
  useLayoutEffect(() => () => void (lead.value = {}), []);
  return null;
}
