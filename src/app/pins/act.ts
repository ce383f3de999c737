// Changes to the campaign's pins. Each is saved, and can be undone.
import type { Pinned } from '../../campaign/read-pins.ts';
import { Fault } from '../../dice/fault.ts';
import { journalOf } from '../../play/journal.ts';
import { pinLine } from '../../play/pins.ts';
import type { Pin } from '../../play/told.ts';
import { Turn } from '../../play/turn.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { showEntry } from '../tray/state.ts';
import { filledIn, PEOPLE } from './people.ts';

/** A site without our tables of people keeps only what the player writes. */
export const rollsPeople = () => 'people' in document.getElementById('tray')!.dataset;

const loadPeople = (pin: Pin) => pin.kind === 'person' && rollsPeople() && loadTables(...Object.values(PEOPLE));

export const addPin = (pin: Pin) =>
  guarded(async () => {
    const isRolled = (await loadPeople(pin)) !== false;
    const entries = await act(`pinning ${pin.name || 'someone'}`, (state, dice) => {
      const turn = new Turn(library, state, dice);
      turn.pin(isRolled ? filledIn(pin, turn) : pin);
      return { state: { ...state, ...turn.state }, lines: journalOf(turn) };
    });
    if (entries) showEntry(entries.at(-1)!.number);
    return entries;
  });

/** `change` is given the pin as it is stored now. Whatever it rolls or says is shown in the tray. */
export const changePin = (label: string, seen: Pinned, change: (pin: Pin, turn: Turn) => Pin) =>
  guarded(async () => {
    await loadPeople(seen.pin);
    const entries = await act(
      label,
      (state, dice, _, stored) => {
        if (!stored?.pin) throw new Fault(`${seen.pin.name} is no longer pinned.`);
        const turn = new Turn(library, state, dice);
        const rewritten = [{ ...stored, ...pinLine(change(stored.pin, turn)) }];
        return { state: { ...state, ...turn.state }, rewritten, lines: journalOf(turn) };
      },
      seen,
    );
    const said = entries?.find(({ pin }) => !pin);
    if (said) showEntry(said.number);
    return entries;
  });

export const unpin = (seen: Pinned) =>
  act(
    `unpinning ${seen.pin.name}`,
    (state, _dice, _next, stored) => ({ state, removed: stored && [...(seen.earlier ?? []), stored.number] }),
    seen,
  );
