import { useState } from 'preact/hooks';
import { folderName } from '../table/folder-name.ts';
import { folderOf } from '../url.ts';

export interface Listing {
  id: string;
  title: string;
}

interface Props {
  listed: Listing[];
  picked: string[];
  toggle(id: string): void;
}

const plain = (words: string) =>
  words
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

export const holdsWords = (text: string, typed: string): boolean =>
  plain(typed)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));

/** Every table, narrowed to those whose title or id holds each word typed. */
export function Chooser({ listed, picked, toggle }: Props) {
  const [search, setSearch] = useState('');
  const found = listed
    .filter(({ id, title }) => holdsWords(`${title} ${id}`, search))
    .toSorted((a, b) => folderOf(a.id).localeCompare(folderOf(b.id)) || a.title.localeCompare(b.title));
  return (
    <>
      <label class="field">
        <span>Find a table</span>
        <input
          type="search"
          value={search}
          autocomplete="off"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <ul class="choices" aria-label="Tables">
        {found.map(({ id, title }) => (
          <li key={id}>
            <label>
              <input type="checkbox" value={id} checked={picked.includes(id)} onChange={() => toggle(id)} />
              <span>{title}</span> <small>{folderName(folderOf(id))}</small>
            </label>
          </li>
        ))}
        {found.length === 0 && <li class="note">No table has that in its name. Try fewer words.</li>}
      </ul>
    </>
  );
}
