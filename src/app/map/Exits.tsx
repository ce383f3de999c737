// The controls of a map that is explored exit by exit.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { MapPlace } from '../../maps/plan.ts';
import { Fold } from '../controls/Fold.tsx';
import { IconButton } from '../controls/IconButton.tsx';

export interface ListedExit {
  id: string;
  /** What it leads to, and the same with its direction. */
  what: string;
  where: string;
  level: string;
  /** It is here, and the main button takes another. */
  isBeside: boolean;
}

interface Props {
  exits: ListedExit[];
  onTake(id: string): unknown;
  onClose(id: string): unknown;
  /** A button that adds one. */
  children: ComponentChildren;
}

export function Exits({ exits, onTake, onClose, children }: Props) {
  // A large cavern has hundreds, so they are only listed when they are asked for.
  const [open, setOpen] = useState(false);
  const listed = open ? exits.toReversed() : [];
  return (
    <Fold title={`Unexplored exits (${exits.length})`} onToggle={setOpen}>
      <ul class="list exits">
        {listed.map(({ id, where, level }) => (
          <li key={id}>
            <button type="button" onClick={() => onTake(id)}>
              {id}: {where} <small>{level}</small>
            </button>
            <IconButton icon="close" label={`Close off ${id}`} onClick={() => onClose(id)} />
          </li>
        ))}
      </ul>
      <p class="actions">{children}</p>
    </Fold>
  );
}

/** For beside the main button. */
export function exitButtons(exits: ListedExit[], onTake: (id: string) => unknown) {
  const others = exits.filter(({ isBeside }) => isBeside);
  return (
    others.length > 0 &&
    others.map(({ id, what, where }) => (
      <button type="button" aria-label={`Take ${id} ${where}`} onClick={() => onTake(id)}>
        {others.length > 3 ? id : `${id} ${what}`}
      </button>
    ))
  );
}

/** A map's `actions`, where each place's id is its place in the game's list. */
export const areaButton =
  (here: number | undefined, onGo: (at: number) => unknown) =>
  ({ id, number }: MapPlace) =>
    number &&
    Number(id) !== here && (
      <button type="button" data-once onClick={() => onGo(Number(id))}>
        Go to {number}
      </button>
    );
