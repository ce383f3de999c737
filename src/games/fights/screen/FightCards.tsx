import { url } from 'rollbook/screen';
import { monsterNamed } from '../bestiary.ts';
import type { Fight } from '../fight.ts';

/** A link to the cards of its monsters, their spells and the conditions that they cause. */
export function FightCards({ fight }: { fight: Fight }) {
  const names = [...new Set(fight.foes.map(({ name }) => name))].filter(monsterNamed);
  if (names.length === 0) return null;
  return (
    <p class="chips unprinted">
      <a href={url(`/print/cards/?${new URLSearchParams(names.map((name) => ['fight', name]))}`)}>
        Print cards for this fight
      </a>
    </p>
  );
}
