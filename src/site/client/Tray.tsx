import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LogHead } from '../campaign/LogHead.tsx';
import { Trouble } from '../campaign/Trouble.tsx';
import { Icon } from './Icon.tsx';
import { ResultView } from './ResultView.tsx';
import { rerollBranch, rollNow, shown } from './rolling.ts';
import { complaint, store } from './session.ts';
import { useWatched } from './signal.ts';
import { DicePad, KEYWORDS, OraclePad } from './Tools.tsx';

type Tool = 'oracle' | 'dice';

/** The latest result and the roll log: a column on a wide screen, a sheet under the thumb on a phone. */
export function Tray() {
  const { campaign, recent, undoable } = useWatched(store).view;
  const number = useWatched(shown).value;
  const fault = useWatched(complaint).value;
  const [open, setOpen] = useState<'result' | 'log' | Tool>();
  const panel = useRef<HTMLDivElement>(null);
  const entry = recent.find((one) => one.number === number);

  useLayoutEffect(
    () =>
      shown.subscribe(() => {
        if (shown.value === undefined) return;
        setOpen('result');
        panel.current!.scrollTop = 0;
      }),
    [],
  );
  useLayoutEffect(() => {
    const close = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]') && setOpen(undefined);
    addEventListener('keydown', close);
    return () => removeEventListener('keydown', close);
  }, []);

  const toggle = (name: 'log' | Tool, words: string, count = 0) => (
    <button
      type="button"
      data-tool={name}
      aria-expanded={open === name}
      onClick={() => setOpen(open === name ? undefined : name)}
    >
      {words}
      {count > 0 && (
        <small class="count" aria-hidden="true">
          {count}
        </small>
      )}
    </button>
  );
  const showing = fault ? 'fault' : open === 'result' && !entry ? undefined : open;

  return (
    <>
      <div class="tools">
        {toggle('oracle', 'Oracle')}
        <button type="button" onClick={() => rollNow(KEYWORDS)}>
          Keywords
        </button>
        {toggle('dice', 'Dice')}
        {toggle('log', 'Log', campaign.state.effects.length)}
      </div>
      <div class="panel" data-showing={showing} ref={panel}>
        <button type="button" class="close" aria-label="Close" onClick={() => (setOpen(undefined), complaint.set(''))}>
          <Icon name="close" />
        </button>
        {fault && (
          <p class="trouble" role="alert">
            {fault}
          </p>
        )}
        {open === 'oracle' && <OraclePad />}
        {open === 'dice' && <DicePad />}
        {entry && (
          <section class="latest" aria-label="Result">
            <p class="label">{entry.title}</p>
            {entry.roll ? (
              <ResultView
                result={entry.roll.result}
                onReroll={entry.screen ? undefined : (key) => rerollBranch(entry, key)}
              />
            ) : (
              <p class="result long">{entry.text}</p>
            )}
            {entry.roll && !entry.screen && (
              <p class="actions">
                <button type="button" class="main" onClick={() => rollNow(entry.roll!.request)}>
                  Roll again
                </button>
              </p>
            )}
          </section>
        )}
        <section class="log" aria-label="Roll log">
          <p class="label">Roll log</p>
          <LogHead />
          {recent.length === 0 && <p class="note">Nothing yet. Tap any table, or any dice in the text.</p>}
          {undoable && (
            <button type="button" class="undo" onClick={() => store.undo()}>
              Undo {undoable}
            </button>
          )}
          <ol>
            {recent.map((one) => (
              <li key={one.number}>
                <button type="button" aria-current={one === entry} onClick={() => shown.set(one.number)}>
                  <small>{one.title}</small> {one.text}
                </button>
              </li>
            ))}
          </ol>
        </section>
      </div>
      <Trouble />
      <p class="unseen" role="status">
        {entry && <span key={entry.number}>{`${entry.title}: ${entry.text}`}</span>}
      </p>
    </>
  );
}
