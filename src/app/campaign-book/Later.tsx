// A long book is drawn a piece at a time, so that the page goes on answering.
import { signal } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** In milliseconds: how long to draw before giving way. */
const SPELL = 25;

const waiting = new Map<HTMLElement, () => ComponentChild>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const isDrawing = signal(false);

function drawUntil(deadline: number) {
  clearTimeout(timer);
  for (const [box, draw] of waiting) {
    if (performance.now() > deadline) break;
    waiting.delete(box);
    render(draw(), box);
  }
  timer = waiting.size > 0 ? setTimeout(drawSome) : undefined;
  isDrawing.value = waiting.size > 0;
}

const drawSome = () => drawUntil(performance.now() + SPELL);

// The browser's own Print does not wait to be told that the book is ready.
addEventListener('beforeprint', () => drawUntil(Infinity));

/** It shows what it had until its turn comes, so the reader keeps their place. */
export function Later({ draw }: { draw(): ComponentChild }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    waiting.set(element, draw);
    isDrawing.value = true;
    timer ??= setTimeout(drawSome);
    return () => void waiting.delete(element);
  }, [draw]);
  return <div ref={box} />;
}
