import { Fault, type Turn } from 'rollbook/game';
import { withMiniEdited } from './foes.ts';
import { readList } from './list.ts';
import { budgetOf, groupFault, withGroupRedrawn, withGroupsMended, withMonsters } from './monsters.ts';
import { LEVELS, MAIN, miniNamed, MORALE_COST, phaseOf, WANDERING_GROUPS } from './quest.ts';
import type { Challenge, Group, Quest } from './quest.ts';
import { SAMPLE } from './sample.ts';
import { barTo, mustered, namesIn, purseOf } from './warband.ts';

const MOST_MINIS = 2000;

export type Mustering =
  /** With `replaces`, the text is one line, which takes the place of the miniature of that name. */
  | { type: 'list'; text: string; replaces?: string }
  | { type: 'sample' }
  | { type: 'unlist'; names: string[] }
  | { type: 'points'; by: number }
  | { type: 'challenge'; challenge: Challenge }
  | { type: 'recruit'; name: string }
  | { type: 'dismiss'; at: number }
  | { type: 'muster' }
  | { type: 'morale'; on: boolean }
  | { type: 'draw' }
  | { type: 'redraw'; level: number; slot: number }
  | { type: 'group'; level: number; slot: number; group: Group };

export const mayRecruit = (quest: Quest): boolean => ['mustering', 'resting'].includes(phaseOf(quest));

export function requirePoints(quest: Quest, cost: number, what: string) {
  if (purseOf(quest) < cost) throw new Fault(`${what} costs ${cost}, and you have ${purseOf(quest)} to spend.`);
}

/** A name that is on the list already takes the new numbers. */
function listed(quest: Quest, text: string, turn: Turn): Quest {
  const { minis: read, titles, unread } = readList(text);
  const minis = new Map(quest.minis.map((mini) => [mini.name.toLowerCase(), mini]));
  for (const mini of read) {
    const key = mini.name.toLowerCase();
    minis.set(key, { ...mini, name: minis.get(key)?.name ?? mini.name });
  }
  if (minis.size > MOST_MINIS) throw new Fault(`The list holds ${MOST_MINIS} kinds at most. Paste fewer rows.`);
  const added = minis.size - quest.minis.length;
  const updated = read.length > added ? `, ${read.length - added} updated` : '';
  const skipped = titles.map((title) => ` Took "${title}" for a title.`).join('');
  if (read.length + titles.length > 0) turn.note('Miniatures', `${added} added${updated}.${skipped}`);
  return { ...quest, minis: [...minis.values()], unread };
}

/** A miniature keeps its places in the warband, the groups and the fight, whatever it is now called. */
function edited(quest: Quest, old: string, text: string): Quest {
  if (!miniNamed(quest, old)) throw new Fault(`${old} is no longer on your list.`);
  const { minis, problems } = readList(text);
  const [mini] = minis;
  if (!mini || minis.length > 1 || problems.length > 0)
    throw new Fault(problems[0]?.message ?? 'Write one miniature: name, cost, alignment, level, how many.');
  if (quest.minis.some(({ name }) => name !== old && name.toLowerCase() === mini.name.toLowerCase()))
    throw new Fault(`${mini.name} is on your list already. Choose another name.`);
  const renamed = (name: string) => (name === old ? mini.name : name);
  const { delve } = quest;
  return {
    ...quest,
    minis: quest.minis.map((one) => (one.name === old ? mini : one)),
    warband: quest.warband.map((member) => ({ ...member, name: renamed(member.name) })),
    groups: quest.groups.map((level) => level.map((group) => group.map(renamed))),
    delve: delve && { ...delve, foes: withMiniEdited(quest, delve.foes, old, mini) },
  };
}

export function drawn(quest: Quest, turn: Turn): Quest {
  const next = withMonsters(quest, turn.dice('d100', 'Shuffle the monsters'));
  turn.note('Monsters', `Drawn: main monsters and ${WANDERING_GROUPS} wandering groups for each of ${LEVELS} levels.`);
  return next;
}

function changed(quest: Quest, action: Mustering, turn: Turn): Quest {
  if (['recruit', 'dismiss', 'muster', 'morale'].includes(action.type) && !mayRecruit(quest))
    throw new Fault('The warband changes only before the quest or at a rest.');
  switch (action.type) {
    case 'list':
      return action.replaces ? edited(quest, action.replaces, action.text) : listed(quest, action.text, turn);
    case 'sample':
      return mustered(listed(quest, SAMPLE, turn));
    case 'unlist': {
      const serving = action.names.find((name) => namesIn(quest).includes(name));
      if (serving && quest.delve) throw new Fault(`${serving} is in the warband. Remove it after the quest.`);
      const stays = ({ name }: { name: string }) => !action.names.includes(name);
      const minis = quest.minis.filter(stays);
      return { ...quest, minis, warband: quest.warband.filter(stays), groups: minis.length > 0 ? quest.groups : [] };
    }
    case 'points':
      return quest.delve ? quest : { ...quest, points: Math.max(1, quest.points + action.by), groups: [] };
    case 'challenge':
      return { ...quest, challenge: action.challenge };
    case 'recruit': {
      const mini = miniNamed(quest, action.name);
      const bar = mini ? barTo(quest, mini) : 'not on your list';
      if (bar) throw new Fault(`${action.name} cannot join: ${bar}.`);
      return { ...quest, warband: [...quest.warband, { name: action.name, state: 'fit' }] };
    }
    case 'dismiss':
      if ((quest.warband[action.at]?.state ?? 'fit') !== 'fit') throw new Fault('Only a fit figure can be traded in.');
      return { ...quest, warband: quest.warband.filter((_, at) => at !== action.at) };
    case 'muster':
      if (quest.minis.some((mini) => !barTo(quest, mini))) return mustered(quest);
      throw new Fault('No miniature fits the warband. Raise the points, or list cheaper ones.');
    case 'morale':
      if (action.on && !quest.morale) requirePoints(quest, MORALE_COST, '+1 morale');
      return { ...quest, morale: action.on };
    case 'draw':
      return drawn(quest, turn);
    case 'redraw':
      return withGroupRedrawn(quest, action.level, action.slot);
    case 'group': {
      const { level, slot, group } = action;
      const fault = groupFault(quest, group, budgetOf(quest, level, slot));
      if (fault) throw new Fault(fault);
      const slots = quest.groups[level - 1];
      return slots ? { ...quest, groups: quest.groups.with(level - 1, slots.with(slot, group)) } : quest;
    }
  }
}

/** The list, the warband and the monsters share the same figures, so a change to one is carried to the rest. */
export const muster = (quest: Quest, action: Mustering, turn: Turn): Quest =>
  withGroupsMended(changed(quest, action, turn));

/** The main monsters of a level, drawn anew if the player has left their place empty. */
export function mainMonsters(quest: Quest, level: number): Group {
  const group = quest.groups[level - 1]![MAIN]!;
  return group.length > 0 ? group : withGroupRedrawn(quest, level, MAIN).groups[level - 1]![MAIN]!;
}
