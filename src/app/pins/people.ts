// What the dice say of a person. Each takes their pin, and gives it as it then stands.
import { headlineOf } from '../../play/reading.ts';
import { defineTags } from '../../play/tags.ts';
import type { Pin } from '../../play/told.ts';
import type { Turn } from '../../play/turn.ts';
import { textOf } from '../../roll/result.ts';

export const PEOPLE = {
  name: 'people/name',
  job: 'people/job',
  traits: 'people/npc',
  reaction: 'people/reaction',
  answer: 'people/answer',
};

export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'loyal'];
const ANSWER_TAGS = defineTags('want', 'secret');

/** From −2 to 2. An attitude in the player's own words counts as neutral. */
const leaningOf = ({ attitude = '' }: Pin) => (ATTITUDES.includes(attitude) ? ATTITUDES.indexOf(attitude) - 2 : 0);

function quietly(turn: Turn, table: string, column?: string) {
  const result = turn.table(table, { column });
  turn.unrecorded();
  return result;
}

/** Rolls whatever has been left blank, but for the secret. */
export const filledIn = (pin: Pin, turn: Turn): Pin => ({
  ...pin,
  name: pin.name || textOf(quietly(turn, PEOPLE.name)),
  job: pin.job || textOf(quietly(turn, PEOPLE.job)).toLowerCase(),
  attitude: pin.attitude || headlineOf(quietly(turn, PEOPLE.reaction)).toLowerCase(),
  want: pin.want || textOf(quietly(turn, PEOPLE.traits, 'Want')),
});

export function reacted(pin: Pin, turn: Turn): Pin {
  const result = turn.table(PEOPLE.reaction, { modifier: leaningOf(pin), title: `${pin.name}’s reaction` });
  return { ...pin, attitude: headlineOf(result).toLowerCase() };
}

export function withSecretKnown(pin: Pin, turn: Turn): Pin {
  const secret = pin.secret || textOf(quietly(turn, PEOPLE.traits, 'Secret'));
  turn.note(`${pin.name}’s secret`, secret);
  return { ...pin, secret, isSecretKnown: true };
}

export function asked(before: Pin, topic: string, turn: Turn): Pin {
  const title = `${before.name}, asked${topic && ` about ${topic}`}`;
  const answer = turn.table(PEOPLE.answer, { values: { attitude_bonus: 2 * leaningOf(before) }, title });
  let pin = before;
  if (ANSWER_TAGS.has(answer, 'want')) {
    pin = { ...pin, want: pin.want || textOf(quietly(turn, PEOPLE.traits, 'Want')) };
    turn.note(`${pin.name} wants`, pin.want!);
  }
  return ANSWER_TAGS.has(answer, 'secret') && !pin.isSecretKnown ? withSecretKnown(pin, turn) : pin;
}
