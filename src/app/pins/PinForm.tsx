import { render } from 'preact';
import type { Pinned } from '../../campaign/read-pins.ts';
import { PIN_KINDS, type Pin } from '../../play/told.ts';
import type { Line } from '../../roll/roll.ts';
import { capitalised } from '../../table/phrases.ts';
import { Modal } from '../controls/Modal.tsx';
import { draft, type Draft } from '../store/drafts.ts';
import { library } from '../table-store/table-store.ts';
import { addPin, changePin, rollsPeople } from './act.ts';
import { ATTITUDES } from './people.ts';
import { pinFor } from './suggest.ts';

type Words = 'name' | 'job' | 'attitude' | 'want' | 'secret' | 'notes';

const root = document.body.appendChild(document.createElement('div'));
const close = () => render(null, root);

interface Props {
  start: Pin;
  /** Holds the lines that the player has changed, as JSON. */
  typed: Draft;
  onSave(changes: Partial<Pin>): Promise<unknown>;
  isNew?: boolean;
}

function PinForm({ start, typed, onSave, isNew }: Props) {
  const changes: Partial<Pin> = JSON.parse(typed.text ?? '{}');
  const pin = { ...start, ...changes };
  const set = (change: Partial<Pin>) => typed.set(JSON.stringify({ ...changes, ...change }));
  const isRolled = isNew && pin.kind === 'person' && rollsPeople();
  const field = (name: Words, placeholder = isRolled ? 'Leave blank to roll' : '') => (
    <label class="field">
      <span>{capitalised(name)}</span>
      <input
        value={pin[name] ?? ''}
        required={name === 'name' && !isRolled}
        pattern={name === 'name' ? '.*\\S.*' : undefined}
        list={name === 'attitude' ? 'attitudes' : undefined}
        maxLength={200}
        autocomplete="off"
        placeholder={placeholder}
        onInput={({ currentTarget }) => set({ [name]: currentTarget.value })}
      />
    </label>
  );

  async function save(event: Event) {
    event.preventDefault();
    // First, since real dice are asked for in a dialog of their own.
    close();
    const trimmed = Object.entries(changes).map(([name, words]) => [name, String(words).trim()]);
    if (await onSave(Object.fromEntries(trimmed))) typed.set();
  }

  return (
    <Modal label={isNew ? 'Pin' : `Edit ${start.name}`} class="pin-form" staysOpen onClose={close}>
      <form onSubmit={save}>
        <div class="actions" role="group" aria-label="Kind">
          {PIN_KINDS.map((kind) => (
            <button type="button" class="toggle" aria-pressed={kind === pin.kind} onClick={() => set({ kind })}>
              {capitalised(kind)}
            </button>
          ))}
        </div>
        {field('name')}
        {pin.kind === 'person' && (
          <>
            <div class="pair">
              {field('job')}
              {field('attitude')}
            </div>
            <datalist id="attitudes">
              {ATTITUDES.map((one) => (
                <option value={one} />
              ))}
            </datalist>
            {field('want')}
            {(isNew || start.isSecretKnown || !start.secret) && field('secret', 'Hidden until you earn it')}
          </>
        )}
        <label class="field">
          <span>Notes</span>
          <textarea value={pin.notes ?? ''} onInput={({ currentTarget }) => set({ notes: currentTarget.value })} />
        </label>
        <div class="actions">
          <button class="main">{isNew ? 'Pin it' : 'Save'}</button>
          <button type="button" onClick={() => (typed.set(), close())}>
            Cancel
          </button>
        </div>
      </form>
    </Modal>
  );
}

/** `source` tells its unfinished writing from that of any other pin. */
export function writePin(start: Pin, source: string = start.kind) {
  const onSave = (changes: Partial<Pin>) => addPin({ ...start, ...changes });
  render(<PinForm isNew start={start} typed={draft(`new pin ${source}`)} onSave={onSave} />, root);
}

export function offerPin(line: Line) {
  const firstColumn = library.tables.get(line.roll?.result.table ?? '')?.columns?.[0]?.label;
  writePin(pinFor(line, firstColumn), line.text.slice(0, 60));
}

export function editPin(seen: Pinned) {
  const onSave = (changes: Partial<Pin>) => changePin('the edit', seen, (pin) => ({ ...pin, ...changes }));
  render(<PinForm start={seen.pin} typed={draft(`pin ${seen.number}`)} onSave={onSave} />, root);
}
