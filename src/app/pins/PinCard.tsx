import type { Pinned } from '../../campaign/read-pins.ts';
import { CLOSED, pinName } from '../../play/pins.ts';
import type { Pin } from '../../play/told.ts';
import type { Turn } from '../../play/turn.ts';
import { capitalised } from '../../table/phrases.ts';
import { Jot } from '../controls/Jot.tsx';
import { draft } from '../store/drafts.ts';
import { changePin, rollsPeople, unpin } from './act.ts';
import { asked, reacted, withSecretKnown } from './people.ts';
import { editPin } from './PinForm.tsx';

/** The button that closes one, and the one that opens it again. */
const CLOSING = {
  person: ['They are gone', 'They are back'],
  place: ['Done with it', 'Back in play'],
  thread: ['Settled', 'Open again'],
} as const;

function withClosing(pin: Pin, isClosed: boolean, turn: Turn): Pin {
  if (pin.kind === 'thread') turn.note(isClosed ? 'Settled' : 'Open again', capitalised(pin.name));
  return { ...pin, isClosed };
}

export function PinCard({ entry, isOpen }: { entry: Pinned; isOpen: boolean }) {
  const { pin, number } = entry;
  const { kind, name, attitude, want, secret, isSecretKnown, notes, isClosed } = pin;
  const [close, reopen] = CLOSING[kind];
  const rolls = kind === 'person' && rollsPeople();
  const button = (words: string, onClick: () => unknown) => (
    <button type="button" data-once onClick={onClick}>
      {words}
    </button>
  );
  const fact = (label: string, words?: string) =>
    words && (
      <p>
        <span class="label">{label}</span> {words}
      </p>
    );
  return (
    <details class="pin" id={`pin-${number}`} open={isOpen}>
      <summary>
        <span>{capitalised(pinName(pin))}</span> <small class="note">{isClosed ? CLOSED[kind] : attitude}</small>
      </summary>
      {fact('Wants', want)}
      {kind === 'person' && fact('Secret', isSecretKnown ? secret : 'Not yet earned.')}
      {notes && <p>{notes}</p>}
      {rolls && (
        <Jot
          draft={draft(`ask ${number}`)}
          label={`What to ask ${name} about`}
          placeholder="Ask about…"
          button="Ask"
          buttonLabel={`Ask ${name}`}
          maxLength={200}
          onSubmit={(topic) => changePin(`asking ${name}`, entry, (now, turn) => asked(now, topic, turn))}
        />
      )}
      <div class="actions">
        {rolls && button('Reaction', () => changePin(`${name}’s reaction`, entry, reacted))}
        {kind === 'person' &&
          !isSecretKnown &&
          (rolls || secret) &&
          button('I have earned the secret', () => changePin(`${name}’s secret`, entry, withSecretKnown))}
        {button(isClosed ? reopen : close, () =>
          changePin(`the change to ${name}`, entry, (now, turn) => withClosing(now, !isClosed, turn)),
        )}
        {button('Edit', () => editPin(entry))}
        {button('Unpin', () => unpin(entry))}
      </div>
    </details>
  );
}
