// The monsters in play. Each stands on the table as one of the player's miniatures.
import { countIn, miniNamed, type Foe, type Group, type Mini, type Quest } from './quest.ts';
import { spareOf } from './warband.ts';

/** The name of a foe's miniature. The first release kept only the foe's own name, which may end in a number. */
const miniOf = (quest: Quest, { mini, name }: Foe): string =>
  mini ?? (miniNamed(quest, name) ? name : name.replace(/ \d+$/, ''));

/** How many more of a miniature it would take to set out this group beside these foes. */
function shortage(quest: Quest, foes: Foe[], group: Group, name: string): number {
  const inPlay = foes.filter((foe) => miniOf(quest, foe) === name).length;
  return inPlay + countIn(group, name) - spareOf(quest, miniNamed(quest, name)!);
}

export const hasFiguresFor = (quest: Quest, foes: Foe[], group: Group): boolean =>
  group.every((name) => shortage(quest, foes, group, name) <= 0);

/** The foes whose miniatures this group needs, oldest first. */
export const neededFor = (quest: Quest, foes: Foe[], group: Group): Foe[] =>
  [...new Set(group)].flatMap((name) =>
    foes.filter((foe) => miniOf(quest, foe) === name).slice(0, Math.max(0, shortage(quest, foes, group, name))),
  );

/** The name with the lowest number that is free. A figure with no number counts as the first of its kind. */
function freeName(foes: Foe[], mini: string, numbered: boolean): string {
  const isFree = (name: string) => foes.every((foe) => foe.name !== name);
  if (!numbered && isFree(mini)) return mini;
  let number = isFree(mini) ? 1 : 2;
  while (!isFree(`${mini} ${number}`)) number++;
  return `${mini} ${number}`;
}

/** Sets out a group beside the foes in play, who keep their names. */
export function withGroup(quest: Quest, before: Foe[], group: Group, traits: Pick<Foe, 'state' | 'main'>): Foe[] {
  return group.reduce((foes, mini) => {
    const numbered = countIn(group, mini) > 1 || before.some((foe) => miniOf(quest, foe) === mini);
    return [...foes, { name: freeName(foes, mini, numbered), mini, level: miniNamed(quest, mini)!.level, ...traits }];
  }, before);
}

/** The foes in play, once the miniature called `old` has been edited. */
export const withMiniEdited = (quest: Quest, foes: Foe[], old: string, { name, level }: Mini): Foe[] =>
  foes.map((foe) =>
    miniOf(quest, foe) === old ? { ...foe, name: name + foe.name.slice(old.length), mini: name, level } : foe,
  );
