import { dayOf } from '../../campaign/story.ts';
import { copying } from './status.ts';

function when(time: number) {
  const clock = new Date(time).toLocaleTimeString([], { timeStyle: 'short' });
  return dayOf(time) === dayOf(Date.now()) ? `at ${clock}` : `on ${dayOf(time)} at ${clock}`;
}

/** When this browser's play was last copied, and why not since. */
export function CopyStatus() {
  const { state, time, refusal } = copying.value;
  const last = time ? `Last copied to the computer ${when(time)}.` : 'Not yet copied to the computer.';
  const why = {
    asking: '',
    copied: '',
    'no answer': 'It is not answering. Play goes on here, and is copied when it is back.',
    'no key': 'This device needs the link or QR code that the computer printed.',
    refused: refusal,
  };
  return (
    <span data-copying={state}>
      {last} {why[state]}
    </span>
  );
}
