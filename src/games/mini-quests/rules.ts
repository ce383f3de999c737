import { countOf, Fault, textOf, type Rules, type Turn } from 'rollbook/game';
import { explored, newDelve } from './dungeon.ts';
import { fought, type Fighting } from './fight.ts';
import { budgetOf } from './monsters.ts';
import { drawn, muster, requirePoints, type Mustering } from './mustering.ts';
import { groupWords, LEVELS, MAIN, NEW_QUEST, phaseOf, REVIVAL_COST, VICTORY_POINTS } from './quest.ts';
import type { Delve, Member, Quest } from './quest.ts';
import { findsIn, NEEDS, TABLES, waresIn } from './tables.ts';
import { namesIn, warbandFaults } from './warband.ts';

export type QuestAction =
  | Mustering
  | Fighting
  | { type: 'descend' | 'clear' | 'rest' | 'restart' }
  | { type: 'explore'; door?: number }
  | { type: 'member'; at: number; state: Member['state'] }
  | { type: 'revive' | 'use'; at: number }
  | { type: 'buy'; ware: number; free?: boolean }
  | { type: 'adjust'; count: 'earned' | 'spent' | 'section' | 'empty'; by: number };

/** Enters level 1, or goes down after a rest, or by a stairwell with no rest and no reward. */
function descended(quest: Quest, turn: Turn): Quest {
  const { delve, warband } = quest;
  if (delve && (delve.level === LEVELS || !(delve.rest || delve.stairs)))
    throw new Fault('There is no way down yet. Find a stairwell, or beat the main monsters.');
  if (warband.every(({ state }) => state === 'fallen')) throw new Fault('Nobody is standing. Add a figure.');
  const [fault] = !delve || delve.rest ? warbandFaults(quest) : [];
  if (fault) throw new Fault(fault);
  const ready = quest.groups.length > 0 ? quest : drawn(quest, turn);
  const level = (delve?.level ?? 0) + 1;
  const standing = namesIn(quest).filter((_, at) => warband[at]!.state !== 'fallen');
  turn.note(
    `Level ${level}: ${budgetOf(quest, level, MAIN)} points`,
    `Lay a stairwell, and place on it: ${groupWords(standing)}.`,
  );
  return { ...ready, delve: newDelve(level, delve?.rest?.aftermath) };
}

function rested(quest: Quest, delve: Delve, turn: Turn): Quest {
  if (phaseOf(quest) !== 'victorious') throw new Fault('You can rest only once the main monsters are beaten.');
  const last = delve.level === LEVELS;
  const reward = `Gain ${VICTORY_POINTS} points. Those standing regain all hit points, spells and abilities.`;
  turn.note(`Level ${delve.level} is won`, last ? 'The last of them falls. The quest is yours.' : reward);
  const aftermath = last ? undefined : turn.table(TABLES.aftermath);
  const finds = aftermath ? findsIn(aftermath, turn.library) : [];
  for (const { name, effect } of finds) turn.note(`Added to your items: ${name}`, effect);
  return {
    ...quest,
    items: [...quest.items, ...finds.map(({ name, effect }) => ({ name, effect }))],
    earned: quest.earned + VICTORY_POINTS,
    warband: quest.warband.map((member) => (member.state === 'revived' ? { ...member, state: 'fit' } : member)),
    delve: { ...delve, foes: [], rest: aftermath ? { aftermath: textOf(aftermath) } : {} },
  };
}

const withMember = (quest: Quest, place: number, state: Member['state']): Quest => ({
  ...quest,
  warband: quest.warband.map((member, at) => (at === place ? { ...member, state } : member)),
});

function revived(quest: Quest, at: number, turn: Turn): Quest {
  const member = quest.warband[at];
  if (member?.state !== 'fallen') return quest;
  if (['fighting', 'lost'].includes(phaseOf(quest))) throw new Fault('Reviving needs a friend standing, and no fight.');
  requirePoints(quest, REVIVAL_COST, 'A revival');
  turn.note('Revived', `${member.name} has half hit points, and no spells or abilities, until the next rest.`);
  return { ...withMember(quest, at, 'revived'), spent: quest.spent + REVIVAL_COST };
}

function bought(quest: Quest, at: number, free: boolean, turn: Turn): Quest {
  const ware = waresIn(turn.library)[at];
  if (!ware || phaseOf(quest) !== 'resting') throw new Fault('The shop is open only at a rest.');
  const { name, effect } = ware;
  const cost = free ? 0 : ware.cost;
  requirePoints(quest, cost, name);
  turn.remark('Bought', `${name}, for ${countOf(cost, 'point')}.`);
  return { ...quest, spent: quest.spent + cost, items: [...quest.items, { name, effect }] };
}

function reduce(quest: Quest, action: QuestAction, turn: Turn): Quest {
  const { delve } = quest;
  const inDungeon = (change: (now: Delve) => Delve) => (delve ? { ...quest, delve: change(delve) } : quest);
  if ('foe' in action) return inDungeon((now) => fought(now, action, turn));
  switch (action.type) {
    case 'descend':
      return descended(quest, turn);
    case 'explore':
      return inDungeon((now) => explored(quest, now, turn, action.door));
    case 'clear':
      return inDungeon((now) => ({ ...now, foes: [] }));
    case 'rest':
      return delve ? rested(quest, delve, turn) : quest;
    case 'member':
      return withMember(quest, action.at, action.state);
    case 'revive':
      return revived(quest, action.at, turn);
    case 'buy':
      return bought(quest, action.ware, action.free ?? false, turn);
    case 'use':
      return { ...quest, items: quest.items.filter((_, at) => at !== action.at) };
    case 'adjust': {
      const { count, by } = action;
      if (count === 'earned' || count === 'spent') return { ...quest, [count]: Math.max(0, quest[count] + by) };
      return inDungeon((now) => ({ ...now, [count]: Math.max(0, now[count] + by) }));
    }
    case 'restart': {
      const { minis, unread, points, challenge, seed } = quest;
      turn.note('A new quest', 'Choose your points and a warband.');
      return { ...NEW_QUEST, minis, unread, points, challenge, seed };
    }
    default:
      return muster(quest, action, turn);
  }
}

export const miniQuests: Rules<Quest, QuestAction> = {
  name: 'mini-quests',
  tables: Object.values(TABLES),
  needs: NEEDS,
  start: NEW_QUEST,
  score: ({ earned, spent }) => ({ 'Points earned': earned, 'Points spent': spent }),
  reduce,
};
