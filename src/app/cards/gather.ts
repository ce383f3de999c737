// The cards that a fight or a hero calls for.
import { featuresOf, keyOf, type Compendium, type Entry, type Monster } from '../../compendium/entry.ts';
import { runsOf } from '../../compendium/runs.ts';
import type { Effect } from '../../compendium/schema.ts';
import type { Card as HeroCard } from '../../creatures/card.ts';
import { says } from '../table/cite.ts';
import { withoutRepeats, type Picked } from './choice.ts';

/** A name that has no entry stays as it is, so that the page can say so. */
function pickOf(kind: Entry['kind'], name: string, compendium: Compendium): Picked {
  const entry = compendium.find(kind, name);
  return { kind, key: entry ? keyOf(entry.name) : name };
}

const spellsOf = ({ spellcasting }: Monster): string[] =>
  spellcasting.flatMap(({ at_will: atWill = [], daily = {}, spells = [] }) =>
    [atWill, ...Object.values(daily), spells].flat(),
  );

const conditionsIn = (words = '') =>
  runsOf(words).flatMap(({ mention }) => (mention?.kind === 'condition' ? mention.name : []));

/** What follows later, as a second failed save does, is only in the words. Other words name what is cured or resisted. */
function conditionsFrom({ conditions = [], save, attack, damage, needs, text }: Effect): string[] {
  const isAimed = save ?? attack ?? damage ?? needs;
  return [
    ...conditions,
    ...(save?.conditions ?? []),
    ...conditionsIn(save?.fail),
    ...(isAimed ? conditionsIn(text) : []),
  ];
}

/** These monsters, their spells, and the conditions that either can cause. */
export function picksForFight(names: string[], compendium: Compendium): Picked[] {
  const monsters = names.flatMap((name) => compendium.find('monster', name) ?? []);
  const spells = monsters.flatMap(spellsOf).flatMap((name) => compendium.find('spell', name) ?? []);
  const conditions = [...monsters.flatMap(featuresOf), ...spells].flatMap(conditionsFrom);
  return withoutRepeats([
    ...names.map((name) => pickOf('monster', name, compendium)),
    ...spells.map(({ name }) => pickOf('spell', name, compendium)),
    ...conditions.toSorted().map((name) => pickOf('condition', name, compendium)),
  ]);
}

/** A thing is written down freely, as "Father's ring of warmth", so the longest name within it is taken. */
function itemIn(thing: string, compendium: Compendium): string | undefined {
  if (compendium.find('item', thing)) return thing;
  const names = compendium.all('item').flatMap(({ name, aliases }) => [name, ...aliases]);
  return names.filter((name) => says(thing, name)).toSorted((a, b) => b.length - a.length)[0];
}

/** A hero's spells, and the magic items that they carry or fight with. */
export function picksForHero({ spells, pack, attacks }: HeroCard, compendium: Compendium): Picked[] {
  const items = [...attacks, ...pack].flatMap(({ name }) => itemIn(name, compendium) ?? []);
  return withoutRepeats([
    ...spells.map(({ name }) => pickOf('spell', name, compendium)),
    ...items.map((name) => pickOf('item', name, compendium)),
  ]);
}
