import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The width of an element, so that a map's lettering is the same size on any screen. */
export function useWidth<T extends HTMLElement>() {
  const ref = useRef<T>(null);
  const [width, setWidth] = useState(328);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth((was) => Math.floor(entry!.contentRect.width) || was));
    watcher.observe(ref.current!);
    return () => watcher.disconnect();
  }, []);
  return [ref, width] as const;
}
