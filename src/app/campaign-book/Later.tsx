// A long book is drawn a piece at a time, so that the page goes on answering.
import { signal } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';

/** In milliseconds: how long to draw before giving way. */
const SPELL = 25;

const waiting = new Map<HTMLElement, ComponentChild>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const isDrawing = signal(false);

function drawUntil(deadline: number) {
  clearTimeout(timer);
  for (const [box, piece] of waiting) {
    if (performance.now() > deadline) break;
    waiting.delete(box);
    render(piece, box);
  }
  timer = waiting.size > 0 ? setTimeout(drawSome) : undefined;
  isDrawing.value = waiting.size > 0;
}

const drawSome = () => drawUntil(performance.now() + SPELL);

// The browser's own Print does not wait to be told that the book is ready.
addEventListener('beforeprint', () => drawUntil(Infinity));

interface Props {
  draw(): ComponentChild;
  /** Whatever of it should be shown even if it fails. */
  heading?: ComponentChild;
}

const Drawn = ({ draw }: Props) => <>{draw()}</>;

/** A map is only inked as it is drawn, so a fault in its game may not show until now. */
function OrApology({ draw, heading }: Props) {
  const [error] = useErrorBoundary();
  if (!error) return <Drawn draw={draw} />;
  return (
    <>
      {heading}
      <p class="note">This could not be drawn.</p>
    </>
  );
}

/** It shows what it had until its turn comes, so the reader keeps their place. */
export function Later({ draw, heading }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    waiting.set(element, <OrApology draw={draw} heading={heading} />);
    isDrawing.value = true;
    timer ??= setTimeout(drawSome);
    return () => void waiting.delete(element);
  }, [draw, heading]);
  return <div ref={box} />;
}
