// The computer that runs `rollbook serve`, as a page reaches it.
import { copyIn, copyText, MOST_COPY_BYTES, ROUTE, tooLargeWords, type Computer } from '../../campaign/copies/copy.ts';
import { CopyRefused } from '../../campaign/copies/exchange.ts';
import { attempt } from '../../dice/fault.ts';
import { BASE } from '../url.ts';

export class NoAnswer extends Error {}
export class NoKey extends Error {}

const [LIST_SECONDS, COPY_SECONDS] = [10, 180];

function throwNoAnswer(): never {
  throw new NoAnswer();
}

async function ask(route: string, body?: Blob) {
  const signal = AbortSignal.timeout(1000 * (route === 'list' ? LIST_SECONDS : COPY_SECONDS));
  const response = await fetch(BASE + ROUTE + route, { method: 'POST', body, signal }).catch(throwNoAnswer);
  // Whatever else has taken this address will not answer in JSON.
  const answer = await response.json().catch(throwNoAnswer);
  if (response.status === 401 || response.status === 403) throw new NoKey();
  if (!response.ok) throw new CopyRefused(answer.message);
  return answer;
}

export const computer: Computer = {
  list: () => ask('list'),
  async read(id) {
    const file = await ask(`read/${id}`);
    const copy = attempt(() => copyIn(file), String);
    if (!copy) throw new CopyRefused('The computer has a copy that this page cannot read. Reload it.');
    return copy;
  },
  async write(id, copy) {
    const body = new Blob([copyText(copy)], { type: 'application/json' });
    if (body.size <= MOST_COPY_BYTES) return (await ask(`write/${id}`, body)).declined;
    throw new CopyRefused(tooLargeWords(copy, MOST_COPY_BYTES));
  },
};
