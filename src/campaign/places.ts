// The games that a campaign keeps besides those on its screens.
import { Fault } from '../dice/fault.ts';
import type { CampaignState, Place } from './campaign.ts';
import { screenStateOf, type AnyRules } from './screen-state.ts';

export interface NamedRules extends AnyRules {
  /** What to keep a game under, or nothing if there is nothing in it to keep. */
  nameOf(game: unknown): string | undefined;
}

/** "Cavern", or else the first of "Cavern 2", "Cavern 3"… that is free. */
function freeName(name: string, places: Place[]): string {
  const taken = new Set(places.map((place) => place.name));
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} ${count}`;
  return free;
}

/** The name that the screen's game is kept under, or would be. */
export function placeName(state: CampaignState, rules: NamedRules): string | undefined {
  const { game, place } = screenStateOf(state, rules);
  const kept = state.places.find(({ id }) => id === place);
  if (kept) return kept.name;
  const name = rules.nameOf(game);
  return name && freeName(name, state.places);
}

/** Saves the screen's game as a place, or brings the place that it is up to date. */
export function withPlaceSaved(
  state: CampaignState,
  rules: AnyRules,
  name: string,
  arrival?: Place['visit'],
): CampaignState {
  const screen = screenStateOf(state, rules);
  const id = screen.place ?? Math.max(0, ...state.places.map((place) => place.id)) + 1;
  const at = state.places.findIndex((place) => place.id === id);
  const visit = arrival ?? state.places[at]?.visit;
  const saved = { id, screen: rules.name, name, game: screen.game, ...(visit && { visit }) };
  const places = at < 0 ? [...state.places, saved] : state.places.with(at, saved);
  return { ...state, places, [`play/${rules.name}`]: { ...screen, place: id } };
}

/** Keeps the screen's game among the saved places, and puts another on the screen. No game is replaced in any other way. */
export function withGameReplaced(before: CampaignState, rules: NamedRules, game: unknown, place?: number) {
  const name = placeName(before, rules);
  const state = name ? withPlaceSaved(before, rules, name) : before;
  return { ...state, [`play/${rules.name}`]: { game, entries: [], place } } as CampaignState;
}

/** Keeps `kept` in the stead of the screen's game, which goes on as a game of its own. */
export function withCopyKept(state: CampaignState, rules: NamedRules, kept: unknown): CampaignState {
  const screen = screenStateOf(state, rules);
  return withGameReplaced({ ...state, [`play/${rules.name}`]: { ...screen, game: kept } }, rules, screen.game);
}

/** Opens a saved place, which is given with its game. */
export function withPlaceOpen(state: CampaignState, rules: NamedRules, { id, key, game }: Place): CampaignState {
  if (screenStateOf(state, rules).place === id) return state;
  const place = state.places.find((one) => one.id === id && one.screen === rules.name);
  if (!place) throw new Fault('That place has been deleted, so nothing was opened.');
  if (place.key !== key) throw new Fault('Another tab has changed that place. Open it again.');
  if (game === undefined) throw new Fault('That place could not be read from storage, so nothing was opened.');
  return withGameReplaced(state, rules, game, id);
}

/** The open place takes its game's new name, unless the player has named it. It goes once its game is played out. */
export function withPlaceFollowed(before: CampaignState, after: CampaignState, rules: NamedRules): CampaignState {
  const { game, place } = screenStateOf(after, rules);
  const kept = after.places.find(({ id }) => id === place);
  if (!kept) return after;
  const [was, name] = [rules.nameOf(screenStateOf(before, rules).game), rules.nameOf(game)];
  if (name === was) return after;
  if (!name) return withoutPlace(after, kept.id);
  return kept.name.replace(/ \d+$/, '') === was ? withPlaceSaved(after, rules, freeName(name, after.places)) : after;
}

export function withoutPlace(state: CampaignState, id: number): CampaignState {
  const key = `play/${state.places.find((place) => place.id === id)?.screen}` as const;
  const screen = state[key];
  const closed = screen?.place === id ? { [key]: { ...screen, place: undefined } } : {};
  return { ...state, ...closed, places: state.places.filter((place) => place.id !== id) };
}
