import { capitalised } from 'rollbook/game';
import { EntryLink } from 'rollbook/screen';
import { monsterNamed } from '../bestiary.ts';
import { standing, type Fight } from '../fight.ts';

/** A link for each kind of monster still fighting. One that was typed in may have no entry. */
export function StatBlocks({ fight }: { fight: Fight }) {
  const names = [...new Set(standing(fight).map(({ name }) => name))].filter(monsterNamed);
  if (names.length === 0) return null;
  return (
    <p class="note">
      Look up:{' '}
      {names.map((name, at) => [
        at > 0 && ', ',
        <EntryLink key={name} kind="monster" name={name}>
          {capitalised(name)}
        </EntryLink>,
      ])}
    </p>
  );
}
