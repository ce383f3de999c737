import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt } from '../../dice/fault.ts';
import { fateMarks, handfulName, typedFaces } from '../../dice/typed.ts';
import { Alert } from '../controls/Alert.tsx';
import { Modal } from '../controls/Modal.tsx';
import { diceRequest, type DiceRequest } from '../store/act.ts';

const MOST_BUTTONS = 20;

const FATE_SIDES = { Minus: '−', Blank: '0', Plus: '+' };

function shown({ faces, read }: DiceRequest['earlier'][number]): string {
  const marks = Object.values(FATE_SIDES);
  return read === 'fate' ? faces.map((face) => marks[Math.floor((face - 1) / 2)]).join(' ') : faces.join(', ');
}

/** The dice given so far, newest first, and a way to give the last again. */
function Earlier({ request: { earlier, answer } }: { request: DiceRequest }) {
  return (
    <div class="earlier">
      <ol aria-label="Your dice so far" tabIndex={0}>
        {earlier.toReversed().map((one) => (
          <li>
            <b>{shown(one)}</b> {one.purpose}
          </li>
        ))}
      </ol>
      <button type="button" aria-label="Back one throw" onClick={() => answer('back')}>
        Back
      </button>
    </div>
  );
}

function Prompt({ request }: { request: DiceRequest }) {
  const { handful, earlier, answer } = request;
  const { count, sides, read, purpose } = handful;
  const [error, setError] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const totals = count * sides - count + 1;
  const tapped = read === 'sum' && totals <= MOST_BUTTONS;
  const fate = read === 'fate';

  useLayoutEffect(() => {
    setError('');
    input.current!.value = '';
    // On a phone, the keyboard would cover the buttons that make it needless.
    if (!(tapped || fate) || matchMedia('(pointer: fine)').matches) input.current!.focus();
  }, [request]);

  function submit(event: Event) {
    event.preventDefault();
    const faces = attempt(() => typedFaces(input.current!.value, handful), setError);
    if (faces) answer(faces);
    else input.current!.select();
  }

  /** A phone's numeric keypad has no signs, so these buttons type them. */
  function addMark(event: Event, mark: string) {
    const marks = [...(error ? [] : fateMarks(input.current!.value)), mark];
    setError('');
    input.current!.value = marks.join(' ');
    if (marks.length >= count) submit(event);
  }

  return (
    <Modal label="Your dice" class="real-dice" staysOpen onClose={() => answer('cancel')}>
      {earlier.length > 0 && <Earlier request={request} />}
      <div role="status">
        <p class="label">{purpose}</p>
        <p class="result short">Roll {handfulName(handful)}</p>
      </div>
      {tapped && (
        <div class="faces">
          {Array.from({ length: totals }, (_, at) => (
            <button type="button" data-once onClick={() => answer([count + at])}>
              {count + at}
            </button>
          ))}
        </div>
      )}
      {fate && (
        <>
          <p class="note">Tap each die's side. On a d6, 1–2 is minus, 3–4 is 0 and 5–6 is plus.</p>
          <div class="faces" style={{ gridTemplateColumns: 'repeat(3, 1fr)' }}>
            {Object.entries(FATE_SIDES).map(([name, mark]) => (
              <button
                type="button"
                key={earlier.length + name}
                aria-label={name}
                onClick={(event) => addMark(event, mark)}
              >
                {mark}
              </button>
            ))}
          </div>
        </>
      )}
      <form onSubmit={submit}>
        <input
          ref={input}
          inputMode={read === 'faces' ? 'text' : 'numeric'}
          autocomplete="off"
          aria-label="What the dice show"
          placeholder={count === 1 ? 'What it shows' : read === 'sum' ? 'Their total' : 'Each die'}
        />
        <button class="main" data-once>
          Enter
        </button>
      </form>
      <Alert message={error} />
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

/** Asks the player what their own dice show, whenever a roll is waiting for them. */
export const RealDice = () => (diceRequest.value ? <Prompt request={diceRequest.value} /> : null);
