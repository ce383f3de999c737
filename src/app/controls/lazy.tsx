import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

/** A part that a page can do without. Its code is fetched when it is first drawn, and it is absent if that fails. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const loaded = signal<ComponentType<Props>>();
  return function Lazy(props: Props) {
    const Part = loaded.value;
    if (!Part) load().then((module) => (loaded.value = module.default), String);
    return Part ? <Part {...props} /> : null;
  };
}
