import { KINDS, type Compendium, type Entry } from '../../compendium/entry.ts';
import { TITLES } from '../../compendium/routes.ts';
import { EntryBlock } from '../compendium/EntryBlock.tsx';
import { Picture } from '../pictures/Picture.tsx';

interface Props {
  entries: Entry[];
  compendium: Compendium;
  /** What some of them are in this game, such as "Leader". They come first, in this order. */
  roles: Map<Entry, string>;
  pictureOf(entry: Entry): string;
}

/** Entries by kind, and then by name. */
export function Entries({ entries, compendium, roles, pictureOf }: Props) {
  const rest = entries.filter((entry) => !roles.has(entry)).toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  return KINDS.map((kind) => {
    const own = [...roles.keys(), ...rest].filter((entry) => entry.kind === kind);
    return (
      own.length > 0 && (
        <>
          <h2>{TITLES[kind]}</h2>
          {own.map((entry) => (
            <section class="handout-entry" data-kind={kind}>
              <h3>
                {entry.name} {roles.has(entry) && <small>{roles.get(entry)}</small>}
                {kind === 'monster' && <Picture path={pictureOf(entry)} />}
              </h3>
              <EntryBlock entry={entry} compendium={compendium} live={false} />
            </section>
          ))}
        </>
      )
    );
  });
}
