// Where a step goes in the journal. It leaves spare numbers after it, so that it keeps its place if it grows.
import type { Played } from '../play/referee.ts';
import type { Remark } from '../play/remarks.ts';
import type { Change, ScreenState } from './campaign.ts';

const SPARE = 50;

type Placing = Pick<ScreenState, 'entries' | 'room' | 'time'>;

interface Writing {
  screen: string;
  nextEntry: number;
  /** Entries up to this number are out of sight. */
  cleared: number;
  now: number;
}

type Written = Omit<Change, 'state'> & { placing: Placing };

const remarksOf = ({ last }: Pick<ScreenState, 'last'>): Remark[] => (last && 'remarks' in last ? last.remarks : []);

/** Writes a step's remarks after its other entries. Each keeps the number that it had, if that is in sight. */
function withRemarks(step: Written, remarks: Remark[], before: Map<number, Remark>, writing: Writing): Written {
  const { screen, nextEntry, cleared, now } = writing;
  const { lines = [], placing } = step;
  const rewritten = [...(step.rewritten ?? [])];
  const earlier = [...before];
  let { reserved = 0 } = step;
  const numbers = remarks.map(({ title, text }, at) => {
    const [kept = 0, was] = earlier[at] ?? [];
    if (was?.title === title && was.text === text) return kept;
    const number = kept > cleared ? kept : nextEntry + lines.length + reserved++;
    rewritten.push({ title, text, screen, number, time: now });
    return number;
  });
  return { lines, rewritten, reserved, placing: { ...placing, entries: [...placing.entries, ...numbers] } };
}

function atTheEnd({ lines, journal }: Played<unknown, unknown>, { screen, nextEntry, now }: Writing): Written {
  const reserved = lines.some(({ roll }) => roll) ? SPARE : 0;
  return {
    lines: journal.map((line) => ({ ...line, screen })),
    reserved,
    placing: { entries: journal.map((_, at) => nextEntry + at), room: journal.length + reserved, time: now },
  };
}

/** A new step goes at the end of the journal. */
export const newEntries = (played: Played<unknown, unknown>, writing: Writing): Written =>
  withRemarks(atTheEnd(played, writing), remarksOf(played.play), new Map(), writing);

/** The last step, after an overruling or a quiet action. It moves only if it is out of sight or has no room. */
export function changedEntries(before: ScreenState, played: Played<unknown, unknown>, writing: Writing): Written {
  const { screen, cleared, now } = writing;
  const { journal } = played;
  const count = before.entries.length - remarksOf(before).length;
  const remarks = new Map(remarksOf(before).map((remark, at) => [before.entries[count + at]!, remark]));
  const { room = count, time = now } = before;
  const [first = 0] = before.entries;

  const rewritten = journal.map((line, at) => ({ ...line, screen, number: first + at, time }));
  const entries = played.lines.length > 0 ? rewritten.map(({ number }) => number) : before.entries.slice(0, count);
  const written =
    journal.length > 0 && (count === 0 || first <= cleared || journal.length > room)
      ? newEntries(played, writing)
      : withRemarks({ rewritten, placing: { entries, room, time } }, remarksOf(played.play), remarks, writing);
  return { ...written, removed: before.entries.filter((number) => !written.placing.entries.includes(number)) };
}
