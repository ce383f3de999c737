import { useMemo, useState } from 'preact/hooks';
import { countOf, withoutLinks, type Line } from 'rollbook/game';
import {
  areaButton,
  Exploring,
  library,
  MapKey,
  MapView,
  Next,
  Places,
  Rule,
  Select,
  ResultWords,
  Status,
  type Props,
} from 'rollbook/screen';
import type { castle } from '../rules.ts';
import {
  castleName,
  floorNames,
  isExplored,
  isIndoors,
  LEVELS,
  roomHere,
  roomsOn,
  sizeOf,
  towersLeft,
  unseen,
  type Castle,
  type Room,
  type Way,
} from '../castle.ts';
import type { Signs } from '../map/floors.ts';
import { plansOf, signsOf } from '../map/plans.ts';
import { isFull, onward, waysOut } from '../routes.ts';
import { WAY_TABLES } from '../ways.ts';
import { Adjust } from './Adjust.tsx';
import { Rooms } from './Rooms.tsx';
import { floorName, wayWords, ZONE_NAMES } from './words.ts';

const SEEN = { any: 'Roll it', small: 'Small or medium', large: 'Large or very large' };

const isMinor = ({ title, roll }: Line) => title === 'The map' || roll?.result.table === LEVELS;

function factsOf(game: Castle, { zone, floor }: Room): Record<string, string> {
  if (!isIndoors(zone)) return { [castleName(game)!]: ZONE_NAMES[zone] };
  const size = sizeOf(game, floor);
  return {
    [`Tier ${zone.at(-1)}`]: ZONE_NAMES[zone],
    [floorName(floor)]: `${roomsOn(game, floor)} of ${size === undefined ? '? rooms' : countOf(size, 'room')}`,
  };
}

export function Screen({ session }: Props<typeof castle>) {
  const { game, send } = session;
  const [seen, setSeen] = useState<keyof typeof SEEN>('any');
  const room = roomHere(game);
  const begun = Boolean(game.approach);
  const next = begun ? onward(game, library) : undefined;
  const approach = () => session.startAnother('the new castle', { type: 'approach', seen });
  const button = (way: Way, words: string) => (
    <button type="button" data-once onClick={() => send('the room', { type: 'go', way })}>
      {words}
    </button>
  );
  const nameOf = (way: Way) => (room?.zone !== 'bailey' && way.row) || wayWords(game, way);

  const plans = useMemo(() => plansOf(game, library), [game]);
  const actions = areaButton(game.here, (at) => send('going back', { type: 'return', room: at }));
  const take = (sign: string) => send('the room', { type: 'go', way: signsOf(game, library)[sign as keyof Signs] });

  const others = waysOut(game).filter((way) => way !== next);
  // A set room may be taken in place of the next roll, so these are of the part that you are about to enter.
  const isNew = next && next.to === undefined && !next.hidden && !isFull(game, next);
  const choosing = room?.zone === 'bailey' ? room : isNew && next;
  const choices = choosing
    ? unseen(game, choosing.zone, 'set', library).map((row) =>
        button({ zone: choosing.zone, floor: choosing.floor, row }, row),
      )
    : [];
  if (room && isIndoors(room.zone) && towersLeft(game) > 0) {
    choices.push(button({ zone: 'tower', floor: room.floor }, `A tower (${towersLeft(game)} left)`));
  }
  const done = floorNames(library).every((_, floor) => isExplored(game, floor));

  return (
    <>
      {room && <Status facts={factsOf(game, room)} />}
      {begun ? (
        <div class="castle">
          <MapView plans={plans} actions={actions} onSign={take} />
          <Exploring
            session={session}
            ways={WAY_TABLES}
            minor={isMinor}
            standing={
              room
                ? { title: `Room ${game.here! + 1}`, text: room.text }
                : game.approach && { title: game.approach.title, text: game.approach.text }
            }
          >
            {room && isIndoors(room.zone) && isExplored(game, room.floor) && (
              <p class="trouble">You have seen every room {done ? 'in the keep' : 'on this floor'}.</p>
            )}
            {choices.length > 0 && (
              <div class="choices" role="group" aria-label="Or choose where to go">
                <p class="label">Or choose where to go</p>
                <div class="actions">{choices}</div>
              </div>
            )}
          </Exploring>
        </div>
      ) : (
        <p class="note">Size up a castle from the road, then take it room by room. Repeats are ruled out for you.</p>
      )}
      <p class="chips">
        {room ? <Rule to="castle#exploring">Exploring</Rule> : <Rule to="castle#from-outside">From outside</Rule>}
        {room && <Rule to="castle#the-keep">The keep</Rule>}
        {room && <Rule to="castle#who-is-there">Who is there</Rule>}
      </p>
      {room && <Rooms session={session} />}
      {begun && <MapKey title={session.name ?? 'Castle'} plans={plans} actions={actions} />}
      {room && (
        <details class="castle">
          <summary>{castleName(game)}</summary>
          <ResultWords result={withoutLinks(game.approach!.roll!.result, WAY_TABLES)} />
        </details>
      )}
      {begun && <Adjust session={session} />}
      <Places session={session} />
      <div class="fields">
        <Select
          label="Size of a new castle"
          value={seen}
          options={Object.keys(SEEN) as (keyof typeof SEEN)[]}
          name={(one) => SEEN[one]}
          onChange={(one) => setSeen(one)}
        />
        {begun && (
          <button type="button" onClick={approach}>
            Another castle
          </button>
        )}
      </div>
      <Next
        label={next ? wayWords(game, next) : begun ? 'The keep is explored' : 'Approach a castle'}
        disabled={begun && !next}
        onClick={begun ? () => send('the room', { type: 'go' }) : approach}
      >
        {others.length > 0 && others.map((way) => button(way, nameOf(way)))}
      </Next>
    </>
  );
}
