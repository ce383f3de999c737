import type { Cards } from '../creatures/card.ts';
import type { Play } from '../play/referee.ts';
import type { Told } from '../play/told.ts';
import type { Visit } from '../play/visit.ts';
import { FRESH, type RollState } from '../roll/state.ts';
import type { Moment } from '../table/moment.ts';

/** The version of what is stored. Raising it needs a migration in format.ts. */
export const FORMAT = 2;

/** A settlement, a quest or any other game that is kept, as its play screen left it. */
export interface Place {
  id: number;
  screen: string;
  name: string;
  /** Its game is here until the campaign is next saved. After that it is in the store of games, under `key`. */
  game?: unknown;
  key?: string;
  /** If another screen led to it: how, and the name of that screen's game. */
  visit?: Visit & { from: string };
}

/** A play screen's game, and how its last step went into the journal. */
export interface ScreenState extends Play<unknown, unknown> {
  entries: number[];
  /** How many numbers, from its first entry's on, are set aside for that step, and when it was taken. */
  room?: number;
  time?: number;
  /** The id of the saved place that this game is. */
  place?: number;
}

/** A boon, a bane or anything else that lasts for a while. */
export interface Effect {
  /** The id of its roll, a space, and its place in that roll. */
  id: string;
  title: string;
  text: string;
  until: string;
  /** The moments of play that end it. Without any, only the player can. */
  ends?: Moment[];
}

/** What a player has put in one field of a sheet. */
export interface Written {
  /** Words, or a tick. */
  value: string | true;
  /** What a player would call the field. */
  label: string;
  /** Other ways to know the field, should its id change. */
  aliases: string[];
}

/** Entries by their numbers, each with the time that it was last written. */
export type Listed = Record<number, number>;

export interface CampaignState extends RollState {
  /** The heroes' names. */
  party: string[];
  cards?: Cards;
  /** The treasure most lately taken, so that none is taken twice. */
  taken?: string[];
  places: Place[];
  pins?: Listed;
  clues?: Listed;
  effects: Effect[];
  /** The ids of the effects most lately ended, so that changing the rest of their roll does not revive them. */
  ended: string[];
  /** Journal entries up to this number are cleared: out of sight, but kept. */
  cleared: number;
  [screen: `play/${string}`]: ScreenState | undefined;
  [sheet: `sheet/${string}`]: Record<string, Written> | undefined;
}

/** A journal entry that has no number yet. */
export interface NewEntry extends Told {
  /** The play screen that rolled it. Only that screen can change it, since its game depends on it. */
  screen?: string;
  /** The player wrote it. */
  note?: true;
}

export interface Campaign {
  id: string;
  format: number;
  name: string;
  /** The last entry number that is taken or set aside. The next entry takes the following one. */
  written: number;
  state: CampaignState;
  deleted?: true;
}

export interface Entry extends NewEntry {
  campaign: string;
  number: number;
  time: number;
  /** For search. They are added as it is stored. */
  words?: string[];
}

/** What one action does to a campaign. */
export interface Change {
  state: CampaignState;
  lines?: NewEntry[];
  /** How many numbers to set aside after those of `lines`. */
  reserved?: number;
  /** Entries that take the place of any with their numbers. */
  rewritten?: Omit<Entry, 'campaign'>[];
  removed?: number[];
}

export const newCampaign = (id: string, name = 'My campaign'): Campaign => ({
  id,
  format: FORMAT,
  name,
  written: 0,
  state: { ...FRESH, party: [], places: [], effects: [], ended: [], cleared: 0 },
});
