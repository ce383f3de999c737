import { capitalised, PICTURES, type CompendiumEntry } from 'rollbook/game';
import type { Standee, Supplies } from 'rollbook/screen';
import { RANKS } from '../game.ts';
import { monsterOf, type Evening } from '../ready/evening.ts';
import type { ReadySetup } from '../ready/outline.ts';

/** The most that a Standard Encounter brings, and some to spare for Monster Ally. */
const COPIES = { minion: 4, soldier: 3, leader: 2 };
const SPARES = 3;

/** What each of the quest's own monsters is to it. */
export function rolesOf(
  { setup: { picks, ready }, sidekick }: Evening,
  { compendium }: Supplies,
): Map<CompendiumEntry, string> {
  const roles = new Map<CompendiumEntry, string>();
  const add = (monster: CompendiumEntry, role: string) =>
    roles.set(monster, [roles.get(monster) ?? [], capitalised(role)].flat().join(', '));
  for (const rank of RANKS) add(monsterOf(picks[rank]!, compendium), rank);
  add(monsterOf(ready.bosses[0]!, compendium), 'boss');
  if (sidekick) add(sidekick, 'sidekick');
  return roles;
}

export function standeesOf({ picks, ready }: ReadySetup, { compendium, pictureOf, pictures }: Supplies): Standee[] {
  const kinds = [...ready.bosses, ...RANKS.flatMap((rank) => Array.from({ length: COPIES[rank] }, () => picks[rank]!))];
  const monsters = kinds.map((kind, at): Standee => {
    const monster = monsterOf(kind, compendium);
    const number = kinds.slice(0, at + 1).filter(({ name, called }) => name === kind.name && !called).length;
    const named = kind.called ? { name: kind.called } : { name: monster.name, mark: String(number) };
    return { ...named, picture: pictureOf(monster), size: monster.size };
  });
  const counted = (count: number, standee: Standee) =>
    Array.from({ length: count }, (_, at) => ({ ...standee, mark: String(at + 1) }));
  return [
    ...monsters,
    ...counted(ready.order.heroes, { name: 'Hero', picture: pictures[PICTURES.hero] }),
    { name: 'Sidekick', picture: pictures[PICTURES.person] },
    ...counted(SPARES, { name: 'Other' }),
  ];
}
