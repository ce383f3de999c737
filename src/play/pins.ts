import { capitalised, isFinished } from '../table/phrases.ts';
import type { Pin, Told } from './told.ts';

/** As it stands in a sentence: "Odile the miller". */
export const pinName = ({ name, job }: Pin): string => (job ? `${name} the ${job}` : name);

export const CLOSED = { person: 'gone', place: 'done with', thread: 'settled' };

const sentence = (words: string) => capitalised(isFinished(words) ? words : `${words}.`);

/** All that the player knows of it. */
export function pinWords(pin: Pin): string {
  const { attitude, want, secret, isSecretKnown, notes } = pin;
  const isNamedInNotes = notes?.toLowerCase().startsWith(pinName(pin).toLowerCase()) && !pin.isClosed && !attitude;
  const parts = [
    !isNamedInNotes && pinName(pin),
    pin.isClosed && CLOSED[pin.kind],
    attitude,
    want && `Wants: ${want}`,
    isSecretKnown && `Secret: ${secret}`,
    notes,
  ];
  return parts.flatMap((part) => (part ? sentence(part) : [])).join(' ');
}

/** A pin is kept as a journal entry, so Undo, backups and search need nothing more for it. */
export const pinLine = (pin: Pin): Told => ({ title: capitalised(pin.kind), text: pinWords(pin), pin });
