import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { draft, IconButton, Rule, type Props } from 'rollbook/screen';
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

export interface ListBox {
  text: string;
  type(text: string): void;
  add(): Promise<void>;
}

/** What is in the list box. Lines that could not be read come back to it. */
export function listBox({ game, send }: Props<typeof miniQuests>['session']): ListBox {
  const typed = draft('list of miniatures');
  const text = typed.text ?? game.unread;
  const add = async () => void ((await send('the list', { type: 'list', text })) && typed.set());
  return { text, type: typed.set, add };
}

const editOf = ({ name }: Mini) => draft(`miniature ${name}`);

function MiniEditor({ session: { send }, mini }: Props<typeof miniQuests> & { mini: Mini }) {
  const typed = editOf(mini);
  const line = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => line.current!.focus(), []);
  async function save(event: Event) {
    event.preventDefault();
    if (await send(`editing ${mini.name}`, { type: 'list', text: typed.text!, replaces: mini.name })) typed.set();
  }
  return (
    <li>
      <form onSubmit={save}>
        <label class="field wide">
          <span>Name, cost, alignment, level, how many</span>
          <input
            ref={line}
            value={typed.text}
            spellcheck={false}
            autocomplete="off"
            onInput={({ currentTarget }) => typed.set(currentTarget.value)}
          />
        </label>
        <p class="actions">
          <button type="button" onClick={() => typed.set()}>
            Cancel
          </button>
          <button data-once>Save</button>
        </p>
      </form>
    </li>
  );
}

export function Collection({ session, box }: Props<typeof miniQuests> & { box: ListBox }) {
  const { game, send } = session;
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
          value={box.text}
          onInput={({ currentTarget }) => box.type(currentTarget.value)}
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
            <button type="button" disabled={!box.text && !game.unread} onClick={box.add}>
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
          editOf(mini).text !== undefined ? (
            <MiniEditor key={mini.name} session={session} mini={mini} />
          ) : (
            <li key={mini.name}>
              <MiniWords mini={mini} more={`${mini.owned} owned`} />
              <button type="button" aria-label={`Edit ${mini.name}`} onClick={() => editOf(mini).set(lineFor(mini))}>
                Edit
              </button>
              <IconButton
                icon="close"
                label={`Remove ${mini.name}`}
                onClick={() => unlist(`removing ${mini.name}`, [mini])}
              />
            </li>
          ),
        )}
      </ul>
    </>
  );
}
