import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../dice/fault.ts';
import { handfulName, typedFaces } from '../../dice/typed.ts';
import { Modal } from './Modal.tsx';
import type { Question } from './session.ts';

const MOST_BUTTONS = 20;

/** Asks the player what their own dice show. */
export function RealDice({ question }: { question: Question }) {
  const { handful, answer } = question;
  const { count, sides, read, purpose } = handful;
  const [fault, setFault] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const totals = count * sides - count + 1;
  const tapped = read === 'sum' && totals <= MOST_BUTTONS;

  useLayoutEffect(() => {
    setFault('');
    input.current!.value = '';
    // On a phone, the keyboard would cover the buttons that make it needless.
    if (!tapped || matchMedia('(pointer: fine)').matches) input.current!.focus();
  }, [question]);

  function submit(event: Event) {
    event.preventDefault();
    const faces = attempt(() => typedFaces(input.current!.value, handful), setFault);
    if (faces) answer(faces);
    else input.current!.select();
  }

  return (
    <Modal label="Your dice" class="real-dice" onClose={() => answer('cancel')}>
      <div role="status">
        <p class="label">{purpose}</p>
        <p class="result short">Roll {handfulName(handful)}</p>
      </div>
      {tapped && (
        <div class="faces">
          {Array.from({ length: totals }, (_, at) => (
            <button type="button" onClick={() => answer([count + at])}>
              {count + at}
            </button>
          ))}
        </div>
      )}
      <form onSubmit={submit}>
        <input
          ref={input}
          inputMode={read === 'faces' ? 'text' : 'numeric'}
          autocomplete="off"
          aria-label="What the dice show"
          placeholder={count === 1 ? 'What it shows' : read === 'sum' ? 'Their total' : 'Each die'}
        />
        <button class="main">Enter</button>
      </form>
      {fault && (
        <p class="trouble" role="alert">
          {fault}
        </p>
      )}
      <p class="actions">
        <button type="button" onClick={() => answer('roll the rest')}>
          Roll the rest for me
        </button>
        <button type="button" onClick={() => answer('cancel')}>
          Cancel
        </button>
      </p>
    </Modal>
  );
}
