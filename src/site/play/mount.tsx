import { render, type ComponentType } from 'preact';
import type { Place } from '../../campaign/campaign.ts';
import {
  placesNow,
  sittingOf,
  withoutPlace,
  withPlaceOpen,
  withPlaceSaved,
  withPlayed,
} from '../../campaign/sitting.ts';
import { Referee, type Overruling, type Play, type Rules } from '../../games/play.ts';
import type { Line } from '../../roll/roll.ts';
import type { Marks } from '../../roll/state.ts';
import { valueOf, type Value } from '../../table/variable.ts';
import { act, guarded, store } from '../client/session.ts';
import { library, load } from '../client/shelf.ts';
import { useWatched } from '../client/signal.ts';

/** What a screen is given: its game, and the ways to change it. Every change is saved and can be undone. */
export interface Session<Game, Action> {
  game: Game;
  /** What the last step rolled and said. */
  lines: Line[];
  marks: Marks;
  value(name: string): Value;
  /** `label` completes "Undo …". */
  send(label: string, action: Action): Promise<unknown>;
  overrule(overruling: Overruling<Action>): Promise<unknown>;
  /** This screen's saved places, and the id of the one that is open. */
  places: Place[];
  place?: number;
  savePlace(name: string): Promise<unknown>;
  /** Opens a saved place, or with no id a fresh game, and plays `action` on it in the same step. */
  openPlace(label: string, id?: number, action?: Action): Promise<unknown>;
  deletePlace(id: number): Promise<unknown>;
}

function sessionOf<Game, Action>(rules: Rules<Game, Action>): Session<Game, Action> {
  const { state: now } = store.view.campaign;
  const sitting = sittingOf(now, rules);
  const change: typeof act = (label, changer) => guarded(() => act(label, changer));
  const playIn = (state: typeof now) => sittingOf(state, rules) as Play<Game, Action>;
  const playing =
    (action: Action): Parameters<typeof act>[1] =>
    (state, dice, next) =>
      withPlayed(state, rules, new Referee(rules, library, dice).act(playIn(state), action, state), next);

  return {
    game: sitting.game as Game,
    lines: sitting.last?.lines ?? [],
    marks: now.marks,
    value: (name) => valueOf(name, now.values, library.variables),
    send: (label, action) => change(label, playing(action)),
    overrule: (overruling) =>
      change('the change of result', (state, dice, next) => {
        const played = new Referee(rules, library, dice).overrule(playIn(state), overruling, state);
        return withPlayed(state, rules, played, next, true);
      }),
    places: placesNow(now).filter((place) => place.screen === rules.name),
    place: sitting.place,
    savePlace: (name) => change(`saving ${name}`, (state) => ({ state: withPlaceSaved(state, rules, name) })),
    openPlace: (label, id, action) =>
      change(label, (before, dice, next) => {
        const state = withPlaceOpen(before, rules, id);
        return action === undefined ? { state } : playing(action)(state, dice, next);
      }),
    deletePlace: (id) => change('the deletion', (state) => ({ state: withoutPlace(state, id) })),
  };
}

/** Draws a play screen once its tables and the campaign have loaded. */
export function mount<Game, Action>(
  rules: Rules<Game, Action>,
  Screen: ComponentType<{ session: Session<Game, Action> }>,
) {
  function Watching() {
    useWatched(store);
    return <Screen session={sessionOf(rules)} />;
  }
  void guarded(async () => {
    await Promise.all([load(...rules.tables), store.ready]);
    render(<Watching />, document.getElementById('screen')!);
  });
}
