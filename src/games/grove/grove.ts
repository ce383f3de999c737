/** The caretaker's modifiers, by the names that the tables' tags use. */
export const CHECKS = {
  strength: 'Strength',
  dexterity: 'Dexterity',
  constitution: 'Constitution save',
  herbalism: 'Herbalism kit',
  handling: 'Animal Handling',
  medicine: 'Medicine',
  nature: 'Nature',
  persuasion: 'Persuasion',
  religion: 'Religion',
  survival: 'Survival',
};
export type Check = keyof typeof CHECKS;

/** Everything that the grove counts, with the most that it can hold. */
export const MOST = {
  structure: 100,
  tea: 9999,
  /** Empty graves. */
  graves: 9999,
  buried: 9999,
  /** Unburied corpses. Each takes a roll, and one call on a table makes 100 at most. */
  corpses: 100,
  /** Cups that gardening will add to the next harvest. */
  tended: 9999,
  exhaustion: 6,
  copper: 99_999_999,
  /** What the merchant will pay for looted gear, in copper. */
  gear: 99_999_999,
  /** Nights until the blessing fades. */
  blessed: 9999,
};
export type Count = keyof typeof MOST;

export type Activity = 'chores' | 'encounter' | 'tea';

/** A stage of an encounter that waits for the player. */
export type Moment = 'parley' | 'fight' | 'aid' | 'reward' | 'trade' | 'charm' | 'blessing';

export interface Today {
  dice: Record<Activity, number>;
  /** The numbers to read on the two tables. They follow the dice unless the player takes another row. */
  chore: number;
  encounter: number;
  done: Activity[];
  waiting: Moment[];
  /** Corpses that rose today. */
  zombies: number;
  /** The encounter's own creatures are in the fight. */
  hostile?: boolean;
  lost?: boolean;
}

/** How the grove stood at the end of a day. Day 0 is the start. */
export interface Night {
  day: number;
  structure: number;
  tea: number;
  lost?: boolean;
}

export interface Grove extends Record<Count, number> {
  /** 0 until the grove is rolled. */
  day: number;
  /** 0 for a game with no end. */
  lastDay: number;
  modifiers: Record<Check, number>;
  /** The first hero's card gives the modifiers. Absent until the player says. */
  byCard?: boolean;
  guidance: boolean;
  inspiration: boolean;
  extraSlot: boolean;
  /** The wanderers will help with the next chore. */
  helped: boolean;
  blessing?: string;
  /** Charms and trinkets. */
  gifts: string[];
  /** Absent from nightfall until the morning's throw. */
  today?: Today;
  nights: Night[];
}

export type Flag = 'byCard' | 'guidance' | 'inspiration' | 'extraSlot' | 'helped';

export const UNPLANTED: Grove = {
  ...(Object.fromEntries(Object.keys(MOST).map((count) => [count, 0])) as Record<Count, number>),
  day: 0,
  lastDay: 0,
  // A 5th-level cleric, so that play can start at once.
  modifiers: {
    strength: 0,
    dexterity: 1,
    constitution: 2,
    herbalism: 4,
    handling: 3,
    medicine: 6,
    nature: 0,
    persuasion: 1,
    religion: 3,
    survival: 3,
  },
  guidance: false,
  inspiration: false,
  extraSlot: false,
  helped: false,
  gifts: [],
  nights: [],
};

export function adding(grove: Grove, changes: Partial<Record<Count, number>>): Grove {
  const after = { ...grove };
  for (const [count, by] of Object.entries(changes) as [Count, number][]) {
    after[count] = Math.min(MOST[count], Math.max(0, grove[count] + by));
  }
  return after;
}

export const withToday = (grove: Grove, changes: Partial<Today>): Grove => ({
  ...grove,
  today: { ...grove.today!, ...changes },
});

/** Lays the newly dead, and any corpse that was waiting, in what graves there are. */
export function burying(grove: Grove, dead = 0): Grove {
  const buried = Math.min(grove.graves, grove.corpses + dead);
  return adding(grove, { buried, graves: -buried, corpses: dead - buried });
}

export const isOver = ({ day, lastDay, today }: Grove): boolean => !today && lastDay > 0 && day > lastDay;

/** The day being played, or once the game is over, the last that was. */
export const dayOf = (grove: Grove): number => (isOver(grove) ? grove.day - 1 : grove.day);
