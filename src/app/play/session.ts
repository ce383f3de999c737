import type { CampaignState, Place } from '../../campaign/campaign.ts';
import { placesNow, withoutPlace, withPlaceOpen, withPlaceSaved } from '../../campaign/places.ts';
import { screenStateOf, withHeroNamed, withPlayed } from '../../campaign/screen-state.ts';
import { Fault } from '../../dice/fault.ts';
import type { Dice } from '../../dice/source.ts';
import type { Party } from '../../play/party.ts';
import { Referee, type Overruling, type Play, type Rules } from '../../play/referee.ts';
import type { Line } from '../../roll/roll.ts';
import type { Marks } from '../../roll/state.ts';
import { valueOf, type Value } from '../../table/variable.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { toTop } from './in-view.ts';

/** What a screen is given: its game, and the ways to change it. Every change is saved and can be undone. */
export interface Session<Game, Action> {
  game: Game;
  /** What the last step rolled and said. */
  lines: Line[];
  marks: Marks;
  value(name: string): Value;
  party: Party;
  nameHero(at: number, name: string): Promise<unknown>;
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

/** The props of any part of a screen: `Props<typeof rules>`. */
export interface Props<Of> {
  session: Of extends Rules<infer Game, infer Action> ? Session<Game, Action> : never;
}

/** A step that fails saves nothing. The player is told, or the button would seem dead. */
const change: typeof act = (label, changer) =>
  guarded(() =>
    act(label, changer).catch((error: unknown) => {
      if (error instanceof Fault) throw error;
      reportError(error);
      throw new Fault('That step failed, and nothing was changed. If you have edited one of its tables, look there.');
    }),
  );

/** `waitForTables` gives a promise if an action must wait for tables that are still on their way. */
export function sessionOf<Game, Action>(
  rules: Rules<Game, Action>,
  waitForTables?: (action: Action) => Promise<unknown> | undefined,
): Session<Game, Action> {
  const { state: now } = store.view.campaign;
  const saved = screenStateOf(now, rules);
  const playIn = (state: CampaignState) => screenStateOf(state, rules) as Play<Game, Action>;
  const referee = ({ party }: CampaignState, dice: Dice) => new Referee(rules, library, dice, party);
  const playing =
    (action: Action): Parameters<typeof act>[1] =>
    (state, dice, next) =>
      withPlayed(state, rules, referee(state, dice).act(playIn(state), action, state), next);

  return {
    game: saved.game as Game,
    lines: saved.last?.lines ?? [],
    marks: now.marks,
    value: (name) => valueOf(name, now.values, library.variables),
    party: now.party,
    nameHero: (at, name) => change("the hero's name", (state) => ({ state: withHeroNamed(state, at, name) })),
    send(label, action) {
      const play = () => change(label, playing(action));
      return waitForTables?.(action)?.then((arrived) => arrived && play()) ?? play();
    },
    overrule: (overruling) =>
      change('the change of result', (state, dice, next) =>
        withPlayed(state, rules, referee(state, dice).overrule(playIn(state), overruling, state), next, true),
      ),
    places: placesNow(now).filter((place) => place.screen === rules.name),
    place: saved.place,
    savePlace: (name) => change(`saving ${name}`, (state) => ({ state: withPlaceSaved(state, rules, name) })),
    async openPlace(label, id, action) {
      const opened = await change(label, (before, dice, next) => {
        const state = withPlaceOpen(before, rules, id);
        return action === undefined ? { state } : playing(action)(state, dice, next);
      });
      if (opened) toTop();
      return opened;
    },
    deletePlace: (id) => change('the deletion', (state) => ({ state: withoutPlace(state, id) })),
  };
}
