import type { CampaignState, Change, Entry, Place, ScreenState } from '../../campaign/campaign.ts';
import { withGame } from '../../campaign/kept-games.ts';
import { same } from '../../campaign/same.ts';
import {
  placeName,
  withCopyKept,
  withGameReplaced,
  withPlaceFollowed,
  withoutPlace,
  withPlaceOpen,
  withPlaceSaved,
  type NamedRules,
} from '../../campaign/places.ts';
import { withScene } from '../../campaign/scene.ts';
import { screenStateOf, withHeroNamed, withPlayed } from '../../campaign/screen-state.ts';
import type { Compendium } from '../../compendium/entry.ts';
import type { Cards } from '../../creatures/card.ts';
import { Fault } from '../../dice/fault.ts';
import type { Dice } from '../../dice/source.ts';
import type { Keeping } from '../../play/keeping.ts';
import type { Party } from '../../play/party.ts';
import { Referee, type Overruling, type Play, type Rules } from '../../play/referee.ts';
import { dayIn } from '../../play/time.ts';
import type { Visitable } from '../../play/visit.ts';
import type { Line } from '../../roll/roll.ts';
import type { Marks } from '../../roll/state.ts';
import { valueOf, type Value } from '../../table/variable.ts';
import { compendium } from '../compendium/load.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { hasRealDice } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { toTop } from './in-view.ts';

type Arrival = NonNullable<Place['visit']>;

/** What a screen is given: its game, and the ways to change it. Every change is saved and can be undone. */
export interface Session<Game, Action> {
  game: Game;
  /** What the last step rolled and said. */
  lines: Line[];
  /** When that was, and its action if it can be played over. */
  time?: number;
  action?: Action;
  marks: Marks;
  value(name: string): Value;
  /** The campaign's. */
  day: number;
  party: Party;
  cards: Cards;
  /** Empty, unless the game has `readsCompendium`. */
  compendium: Compendium;
  nameHero(at: number, name: string): Promise<unknown>;
  /** `label` completes "Undo …". */
  send(label: string, action: Action): Promise<Entry[] | undefined>;
  overrule(overruling: Overruling<Action>): Promise<unknown>;
  /** Plays the last step over with this in place of its `action`. The dice stand wherever they still apply. */
  replace(label: string, action: Action): Promise<unknown>;
  /** Keeps this game among the saved places, and starts a new one. It plays `action` on that in the same step. */
  startAnother(label: string, action?: Action): Promise<unknown>;
  /** The name that this game is kept under, or would be. Absent while there is nothing in it to keep. */
  name?: string;
  /** This screen's saved places, and the id of the one that is open. */
  places: Pick<Place, 'id' | 'name'>[];
  place?: number;
  savePlace(name: string): Promise<unknown>;
  /** Keeps this game too. */
  openPlace(id: number): Promise<unknown>;
  deletePlace(id: number): Promise<unknown>;
  /** How another screen led to the place that is open, if one did. */
  visit?: Arrival;
  arrive(visit: Arrival): Promise<unknown>;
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

type Changer = Parameters<typeof act>[1];

type PlayedRules<Game, Action> = Rules<Game, Action> &
  Keeping<Game, Action> &
  Visitable<Game, Action> & { title?: string };

function withNames<Game, Action>({ name, title = name, start, nameOf }: PlayedRules<Game, Action>): NamedRules {
  return { name, start, nameOf: nameOf ?? ((game) => (same(game, start) ? undefined : title)) };
}

/** `waitForTables` gives a promise if an action must wait for tables that are still on their way. */
export function sessionOf<Game, Action>(
  rules: PlayedRules<Game, Action>,
  waitForTables?: (action: Action) => Promise<unknown> | undefined,
): Session<Game, Action> {
  const { state: now } = store.view.campaign;
  const saved = screenStateOf(now, rules);
  const game = saved.game as Game;
  const playIn = (state: CampaignState) => screenStateOf(state, rules) as Play<Game, Action>;
  const visitIn = (state: CampaignState) =>
    state.places.find(({ id }) => id === screenStateOf(state, rules).place)?.visit;
  const referee = (state: CampaignState, dice: Dice) =>
    new Referee(rules, { ...library, compendium: compendium.value, given: visitIn(state)?.values }, dice, state.party);
  const playing =
    (action: Action): Parameters<typeof act>[1] =>
    (state, dice, next) =>
      withPlayed(state, rules, referee(state, dice).act(playIn(state), action, state), next);
  const replayable = ({ last }: ScreenState) =>
    last && 'actions' in last && last.lines.some(({ roll }) => roll) ? (last.actions.at(-1) as Action) : undefined;
  const named = withNames(rules);
  const places = now.places.filter((place) => place.screen === rules.name);
  const nameOfPlace = (id: number) => places.find((place) => place.id === id)?.name ?? 'the place';

  const play = (label: string, changer: Changer) =>
    change(label, (state, ...more) => {
      const made = changer(state, ...more);
      return { ...made, state: withPlaceFollowed(state, made.state, named) };
    });

  const keepingFirst =
    (action: Action): Changer =>
    (state, ...more) => {
      const kept = rules.keptBefore?.(action, playIn(state).game);
      return playing(action)(kept === undefined ? state : withCopyKept(state, named, kept), ...more);
    };

  async function swap(label: string, changer: Changer) {
    const replaced = await change(label, changer);
    if (replaced) toTop();
    return replaced;
  }

  const stored = (listed: Place) => store.database.read((all) => withGame(all, store.view.campaign.id, listed), listed);

  const returning =
    (place: Place): Changer =>
    (state) =>
      withScene(withPlaceOpen(state, named, place), `Back at ${place.name.replace(/^The /, 'the ')}`, rules.name);

  const arriving =
    (visit: Arrival): Changer =>
    (before, dice, next) => {
      const actions = rules.arrive?.(visit, playIn(before).game, hasRealDice()) ?? [];
      const kept = (state: CampaignState, name: string) => withPlaceSaved(state, rules, name, visit);
      const fresh = withScene(kept(withGameReplaced(before, named, rules.start), ''), '').state;
      // The scene's heading takes the first number.
      const made = actions.reduce<Change>(({ state }, action) => playing(action)(state, dice, next + 1), {
        state: fresh,
      });
      const name = visit.name ?? named.nameOf(playIn(made.state).game) ?? rules.title ?? rules.name;
      const { lines } = withScene(made.state, name, rules.name);
      return { ...made, state: kept(made.state, name), lines: [...lines, ...(made.lines ?? [])] };
    };

  return {
    game,
    lines: saved.last?.lines ?? [],
    time: saved.time,
    action: replayable(saved),
    marks: now.marks,
    value: (name) => valueOf(name, now.values, library.variables),
    day: dayIn(now.values),
    party: now.party,
    cards: now.cards ?? {},
    compendium: compendium.value,
    nameHero: (at, name) => change("the hero's name", (state) => ({ state: withHeroNamed(state, at, name) })),
    send(label, action) {
      const step = () => (rules.keptBefore?.(action, game) ? swap : play)(label, keepingFirst(action));
      return waitForTables?.(action)?.then((arrived) => (arrived ? step() : undefined)) ?? step();
    },
    overrule: (overruling) =>
      play('the change of result', (state, dice, next) =>
        withPlayed(state, rules, referee(state, dice).overrule(playIn(state), overruling, state), next, true),
      ),
    replace: (label, action) =>
      play(label, (state, dice, next) => {
        if (screenStateOf(state, rules).time !== saved.time) throw new Fault('Play has moved on in another tab.');
        return withPlayed(state, rules, referee(state, dice).replace(playIn(state), action, state), next, true);
      }),
    startAnother: (label, action) =>
      swap(label, (before, ...more) => {
        const state = withGameReplaced(before, named, rules.start);
        return action === undefined ? { state } : playing(action)(state, ...more);
      }),
    name: placeName(now, named),
    places,
    place: saved.place,
    savePlace: (name) => change(`saving ${name}`, (state) => ({ state: withPlaceSaved(state, rules, name) })),
    async openPlace(id) {
      const place = await stored(places.find((one) => one.id === id) ?? { id, screen: rules.name, name: '' });
      return swap(`opening ${nameOfPlace(id)}`, (state) => ({ state: withPlaceOpen(state, named, place) }));
    },
    visit: visitIn(now),
    async arrive(visit) {
      const known = places.find((place) => place.visit?.key === visit.key);
      return change(
        `going to ${known?.name ?? visit.name ?? 'the place'}`,
        known ? returning(await stored(known)) : arriving(visit),
      );
    },
    deletePlace: (id) => change(`deleting ${nameOfPlace(id)}`, (state) => ({ state: withoutPlace(state, id) })),
  };
}
