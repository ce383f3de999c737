// The games that a campaign keeps besides those on its screens.
import { Fault } from '../dice/fault.ts';
import type { CampaignState, Place } from './campaign.ts';
import { screenStateOf, type AnyRules } from './screen-state.ts';

/** The saved places, with the one that is open brought up to date. */
export function placesNow(state: CampaignState): Place[] {
  return state.places.map((place) => {
    const screen = state[`play/${place.screen}`];
    return screen?.place === place.id ? { ...place, game: screen.game } : place;
  });
}

/** Saves the screen's game as a place, or renames the place that it is. */
export function withPlaceSaved(state: CampaignState, rules: AnyRules, name: string): CampaignState {
  const screen = screenStateOf(state, rules);
  const id = screen.place ?? Math.max(0, ...state.places.map((place) => place.id)) + 1;
  const places = [
    ...state.places.filter((place) => place.id !== id),
    { id, screen: rules.name, name, game: screen.game },
  ];
  return { ...state, places, [`play/${rules.name}`]: { ...screen, place: id } };
}

/** Opens a saved place, or with none a fresh game. The place that was open keeps all that happened there. */
export function withPlaceOpen(state: CampaignState, rules: AnyRules, id?: number): CampaignState {
  const places = placesNow(state);
  const place = places.find((one) => one.id === id && one.screen === rules.name);
  if (id !== undefined && !place) throw new Fault('That place has been deleted, so nothing was opened.');
  return {
    ...state,
    places,
    [`play/${rules.name}`]: { game: place?.game ?? rules.start, entries: [], place: place?.id },
  };
}

/** Keeps the screen's game among the saved places, and opens a fresh one. */
export function withGameSetAside(state: CampaignState, rules: AnyRules, name: string): CampaignState {
  const saved = screenStateOf(state, rules).place === undefined ? withPlaceSaved(state, rules, name) : state;
  return withPlaceOpen(saved, rules);
}

export function withoutPlace(state: CampaignState, id: number): CampaignState {
  const key = `play/${state.places.find((place) => place.id === id)?.screen}` as const;
  const screen = state[key];
  const closed = screen?.place === id ? { [key]: { ...screen, place: undefined } } : {};
  return { ...state, ...closed, places: state.places.filter((place) => place.id !== id) };
}
