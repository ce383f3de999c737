import { childrenOf, countOf, openingNumber, type Turn } from 'rollbook/game';
import { adding, isOver, type Activity, type Grove, type Night, type Today } from './grove.ts';
import { GroveRow, TABLES } from './rows.ts';
import { money, sentences } from './words.ts';

export const ACTIVITIES: Record<Activity, { name: string; sides: number }> = {
  chores: { name: 'Chores', sides: 8 },
  encounter: { name: 'Encounter', sides: 10 },
  tea: { name: 'Tea', sides: 12 },
};
const ALL = Object.keys(ACTIVITIES) as Activity[];

/** The chart keeps a year. The journal holds the rest. */
const MOST_NIGHTS = 366;

const isTriple = ({ dice }: Today) => new Set(Object.values(dice)).size === 1;

/** What is done, then what is to come: lowest die first, and on a tie the larger die. */
export function orderOf({ dice, done }: Today): Activity[] {
  const left = ALL.filter((activity) => !done.includes(activity));
  return [...done, ...left.toSorted((a, b) => dice[a] - dice[b] || ACTIVITIES[b].sides - ACTIVITIES[a].sides)];
}

/** The activities that may come next. Only a triple gives a choice. */
export function due(today: Today): Activity[] {
  const left = today.waiting.length > 0 ? [] : orderOf(today).slice(today.done.length);
  return isTriple(today) ? left : left.slice(0, 1);
}

const nightOf = ({ day, structure, tea, today }: Grove): Night => ({
  day,
  structure,
  tea,
  ...(today?.lost && { lost: true }),
});

export function begin(unplanted: Grove, turn: Turn): Grove {
  const [structure = 0, tea = 0, graves = 0] = childrenOf(turn.table(TABLES.start)).map(
    (node) => openingNumber(node) ?? 0,
  );
  const grove = adding(unplanted, { structure, tea, graves });
  return { ...grove, day: 1, nights: [nightOf(grove)] };
}

export function plan(grove: Grove, dice: Today['dice'], turn: Turn): Grove {
  const today: Today = {
    dice,
    chore: dice.chores,
    encounter: dice.chores + dice.tea,
    done: [],
    waiting: [],
    zombies: 0,
  };
  const names = {
    chores: new GroveRow(turn.library, 'chore', today.chore).name,
    encounter: `Encounter (${new GroveRow(turn.library, 'encounter', today.encounter).name.toLowerCase()})`,
    tea: 'Tea',
  };
  const order = orderOf(today).map((activity) => names[activity]);
  turn.note(
    `Day ${grove.day}`,
    isTriple(today) ? `A triple. In any order: ${order.join(', ')}.` : `${order.join(', then ')}.`,
  );
  // Figures that the player set by hand before the first throw are the true start.
  return { ...grove, today, nights: grove.day === 1 ? [{ ...nightOf(grove), day: 0 }] : grove.nights };
}

export function throwDice(grove: Grove, turn: Turn): Grove {
  const faces = ALL.map((activity) => [
    activity,
    turn.dice(`d${ACTIVITIES[activity].sides}`, `${ACTIVITIES[activity].name} die`),
  ]);
  return plan(grove, Object.fromEntries(faces), turn);
}

export function takeTea(grove: Grove, turn: Turn): Grove {
  if (grove.tea === 0) {
    turn.note(
      'Tea',
      sentences('The caddy is empty. You drink hot water.', grove.extraSlot && 'Your extra spell slot fades.'),
    );
    return { ...grove, extraSlot: false };
  }
  const gain = grove.inspiration
    ? 'Already inspired, you gain an extra 1st-level spell slot until your next Tea.'
    : 'You gain inspiration.';
  turn.note(
    'Tea',
    sentences(
      grove.tea === 1 ? 'You brew your last cup.' : 'You brew a cup.',
      gain,
      grove.extraSlot && !grove.inspiration && 'Your extra spell slot fades.',
    ),
  );
  return { ...adding(grove, { tea: -1 }), inspiration: true, extraSlot: grove.inspiration };
}

export function sleep(evening: Grove, turn: Turn): Grove {
  const night = adding(evening, { structure: -1, exhaustion: -1, blessed: -1 });
  const nights = [...night.nights, nightOf(night)].slice(-MOST_NIGHTS);
  const morning = {
    ...night,
    day: night.day + 1,
    today: undefined,
    nights,
    blessing: night.blessed > 0 ? night.blessing : undefined,
  };
  turn.note(
    `Night ${evening.day}`,
    sentences(
      evening.exhaustion > 0 ? 'You take a long rest, and shed a level of exhaustion.' : 'You take a long rest.',
      night.structure > 0
        ? `The forest leans on the fence: ${countOf(night.structure, 'Structural point')} left.`
        : 'The fence is down. Chore checks have disadvantage until you mend it.',
      evening.blessed === 1 && 'Your blessing fades.',
    ),
  );
  turn.pass('long rest');
  turn.pass('dawn');
  if (isOver(morning)) {
    const kept = `${countOf(night.structure, 'Structural point')} and ${countOf(night.buried, 'grave')} filled`;
    turn.note(
      'The last day',
      `Travellers are at the gate, and you are going with them. After ${countOf(evening.day, 'day')} you leave ${kept}, and take ${money(night.copper)} and ${countOf(night.tea, 'cup')} of tea.`,
    );
  }
  return morning;
}
