import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton, Rule, type Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { lineFor, readList } from '../list.ts';
import type { Mini } from '../quest.ts';

const SHOWN = 30;

export const MiniWords = ({ mini, more }: { mini: Mini; more?: string }) => (
  <span>
    {mini.name}
    <small class="note">
      {mini.cost} points · {mini.alignment} · level {mini.level}
      {more && ` · ${more}`}
    </small>
  </span>
);

/** A long list of miniatures, cut short, with a box to search it. */
export function useFound(minis: Mini[], label: string) {
  const [words, setWords] = useState('');
  const found = minis.filter(({ name }) => name.toLowerCase().includes(words.trim().toLowerCase()));
  const finder = (minis.length > SHOWN || words) && (
    <label class="field wide">
      <span>
        {label} ({Math.min(SHOWN, found.length)} of {minis.length} shown)
      </span>
      <input type="search" value={words} onInput={({ currentTarget }) => setWords(currentTarget.value)} />
    </label>
  );
  return { found: found.slice(0, SHOWN), finder };
}

export interface Draft {
  text: string;
  type(text: string): void;
  add(): Promise<void>;
}

/** What is in the list box. Lines that could not be read come back to it. */
export function useDraft({ game, send }: Props<typeof miniQuests>['session']): Draft {
  const [typed, type] = useState<string>();
  const text = typed ?? game.unread;
  const add = async () => void ((await send('the list', { type: 'list', text })) && type(undefined));
  return { text, type, add };
}

function MiniEditor({ session: { send }, mini, onDone }: Props<typeof miniQuests> & { mini: Mini; onDone(): void }) {
  const line = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => line.current!.focus(), []);
  async function save(event: Event) {
    event.preventDefault();
    if (await send(`editing ${mini.name}`, { type: 'list', text: line.current!.value, replaces: mini.name })) onDone();
  }
  return (
    <li>
      <form onSubmit={save}>
        <label class="field wide">
          <span>Name, cost, alignment, level, how many</span>
          <input ref={line} defaultValue={lineFor(mini)} spellcheck={false} autocomplete="off" />
        </label>
        <p class="actions">
          <button type="button" onClick={onDone}>
            Cancel
          </button>
          <button data-once>Save</button>
        </p>
      </form>
    </li>
  );
}

export function Collection({ session, draft }: Props<typeof miniQuests> & { draft: Draft }) {
  const { game, send } = session;
  const [editing, edit] = useState<string>();
  const { problems } = useMemo(() => readList(game.unread), [game.unread]);
  const { found, finder } = useFound(game.minis, 'Find a miniature');
  const unlist = (label: string, minis: Mini[]) =>
    send(label, { type: 'unlist', names: minis.map(({ name }) => name) });

  return (
    <>
      <label class="field wide">
        <span>Paste from a spreadsheet, or type one to a line: name, cost, alignment, level, how many</span>
        <textarea
          rows={5}
          spellcheck={false}
          placeholder={'Dwarf Sapper, 14, LG, 4\nOrc Deserter, 6, Chaotic Evil, 2, 3'}
          value={draft.text}
          onInput={({ currentTarget }) => draft.type(currentTarget.value)}
        />
      </label>
      {problems.length > 0 && (
        <div class="trouble" role="alert">
          <b>The lines left in the box were not added.</b>
          {problems.slice(0, SHOWN).map(({ line, message }) => (
            <p>
              Line {line}: {message}
            </p>
          ))}
          {problems.length > SHOWN && <p>And {problems.length - SHOWN} more.</p>}
        </div>
      )}
      <p class="actions">
        {game.minis.length > 0 && (
          <>
            <button type="button" disabled={!draft.text && !game.unread} onClick={draft.add}>
              Update the list
            </button>
            {!game.delve && (
              <button type="button" onClick={() => unlist('emptying the list', game.minis)}>
                Remove all
              </button>
            )}
          </>
        )}
        <Rule to="mini-quests/setup#your-miniatures">About the list</Rule>
      </p>
      {finder}
      <ul class="list">
        {found.map((mini) =>
          mini.name === editing ? (
            <MiniEditor key={mini.name} session={session} mini={mini} onDone={() => edit(undefined)} />
          ) : (
            <li key={mini.name}>
              <MiniWords mini={mini} more={`${mini.owned} owned`} />
              <button type="button" aria-label={`Edit ${mini.name}`} onClick={() => edit(mini.name)}>
                Edit
              </button>
              <IconButton icon="close" label={`Remove ${mini.name}`} onClick={() => unlist('the removal', [mini])} />
            </li>
          ),
        )}
      </ul>
    </>
  );
}
