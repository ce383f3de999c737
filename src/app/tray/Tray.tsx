import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onTable } from '../../roll/roll.ts';
import { Alert } from '../controls/Alert.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { lazy } from '../controls/lazy.tsx';
import { RollButton } from '../controls/RollButton.tsx';
import { openHeroes } from '../heroes/open.ts';
import { errorMessage } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { Latest } from './Latest.tsx';
import { Log } from './Log.tsx';
import { DicePad, ORACLE, OraclePad } from './Pads.tsx';
import { SaveWarning } from './SaveWarning.tsx';
import { fetchingFor, openPanel, selection, shownEntry, type Tool } from './state.ts';

const KEYWORDS = 'words/keywords';

/** Which of the tools this site has the tables or the pages for. */
interface Props {
  hasOracle: boolean;
  hasKeywords: boolean;
  hasHeroes: boolean;
}

function ToolButton({ tool, table, children }: { tool: Tool; table?: string; children: ComponentChildren }) {
  const isOpen = openPanel.value === tool;
  return (
    <button
      type="button"
      data-tool={tool}
      data-needs={table}
      aria-expanded={isOpen}
      onClick={() => (openPanel.value = isOpen ? undefined : tool)}
    >
      {children}
    </button>
  );
}

function Tools({ hasOracle, hasKeywords, hasHeroes }: Props) {
  const { effects } = store.view.campaign.state;
  return (
    <div class="tools">
      {hasOracle && (
        <ToolButton tool="oracle" table={ORACLE}>
          Oracle
        </ToolButton>
      )}
      {hasKeywords && <RollButton request={onTable(KEYWORDS)}>Keywords</RollButton>}
      <ToolButton tool="dice">Dice</ToolButton>
      {hasHeroes && (
        <button type="button" onClick={() => openHeroes()}>
          Heroes
        </button>
      )}
      <ToolButton tool="log">
        Log
        {effects.length > 0 && (
          <small class="count" aria-hidden="true">
            {effects.length}
          </small>
        )}
      </ToolButton>
    </div>
  );
}

function close() {
  openPanel.value = undefined;
  errorMessage.value = '';
}

function Panel() {
  const [open, entry, error] = [openPanel.value, shownEntry.value, errorMessage.value];
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (selection.value) panel.current!.scrollTop = 0;
  }, [selection.value]);
  return (
    <div class="panel" ref={panel} data-showing={error ? 'fault' : open === 'result' && !entry ? undefined : open}>
      <IconButton icon="close" class="close" label="Close" onClick={close} />
      <Alert message={error} />
      {open === 'oracle' && <OraclePad />}
      {open === 'dice' && <DicePad />}
      {entry && <Latest entry={entry} />}
      <Log />
    </div>
  );
}

/** Tells a screen reader of each result. The key makes a new element, or a repeat of the last words would be silent. */
function Announcement() {
  const entry = shownEntry.value;
  return (
    <p class="unseen" role="status">
      {entry && <span key={entry.number}>{`${entry.title}: ${entry.text}`}</span>}
    </p>
  );
}

const Safekeeping = lazy(() => import('../safekeeping/Safekeeping.tsx'));

const SafekeepingIfNeeded = () =>
  ('copies' in document.documentElement.dataset || store.view.recent.length >= 10) && <Safekeeping />;

/** The latest result and the roll log: a column on a wide screen, a sheet under the thumb on a phone. */
export function Tray(props: Props) {
  return (
    <>
      <Tools {...props} />
      <Panel />
      {fetchingFor.value.length > 0 && (
        <p class="fetching" role="status">
          Fetching…
        </p>
      )}
      <SaveWarning />
      <SafekeepingIfNeeded />
      <Announcement />
    </>
  );
}
