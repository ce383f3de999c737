import { useMemo } from 'preact/hooks';
import { withoutLinks, type Line } from 'rollbook/game';
import {
  areaButton,
  exitButtons,
  Exits,
  MapKey,
  MapView,
  Next,
  Places,
  Rule,
  Status,
  Switch,
  type Props,
} from 'rollbook/screen';
import { Scene } from '../../6d12/screen/Scene.tsx';
import { coloursOf, DiceColours } from '../../6d12/screen/settings.tsx';
import { hasLastRoom, levelName, nextExit, roomsIn, TABLES, WAY_TABLES, type Exit } from '../dungeon.ts';
import { exitWords, plansOf, whereTo } from '../plan.ts';
import type { dungeon } from '../rules.ts';

/** A row's links to these would roll outside the game. */
const WAYS = [...WAY_TABLES, TABLES.last];

const withoutWays = ({ roll, ...line }: Line): Line =>
  roll ? { ...line, roll: { ...roll, result: withoutLinks(roll.result, WAYS) } } : line;

function labelOf(exit: Exit, here: number): string {
  if (exit.from !== here) return `Back to ${exit.id}: ${exitWords(exit)}`;
  return exit.to === 'door'
    ? `Try door ${exit.id}`
    : `${exit.door ? 'Through' : 'Take'} ${exit.id}: ${exitWords(exit)}`;
}

export function Screen({ session }: Props<typeof dungeon>) {
  const { game, send } = session;
  const area = game.areas[game.here];
  const plans = useMemo(() => plansOf(game), [game]);
  const next = nextExit(game);
  const explore = (exit = next?.id) => send(`taking ${exit}`, { type: 'explore', exit, colours: coloursOf(session) });
  const enter = () => session.startAnother('the new dungeon', { type: 'enter', sixDice: game.sixDice });
  const search = () => send('the search', { type: 'search' });
  const actions = areaButton(game.here, (at) => send('going back', { type: 'return', area: at }));
  const listed = game.exits.map((exit) => ({
    id: exit.id,
    what: exitWords(exit),
    where: whereTo(exit),
    level: levelName(game.areas[exit.from]!.level),
    isBeside: exit.from === game.here && exit !== next,
  }));
  const main = next
    ? { label: labelOf(next, game.here), onClick: () => explore() }
    : area
      ? { label: 'Search for a hidden way', onClick: search }
      : { label: 'Find the way in', onClick: enter };
  const lines =
    session.lines.length > 0 || !area ? session.lines : [{ title: `Area ${game.here + 1}`, text: area.text }];

  return (
    <>
      {area ? (
        <>
          <Status
            facts={{
              Rooms: `${roomsIn(game)}/${game.size}`,
              'Last room': hasLastRoom(game) ? 'Found' : roomsIn(game) < game.size ? 'Not yet' : 'Next',
            }}
          />
          <MapView plans={plans} actions={actions} onSign={explore} />
          <div class="step">
            <Scene session={{ ...session, lines: lines.map(withoutWays) }} minor={({ title }) => title === 'The map'} />
          </div>
          <p class="chips">
            <Rule to="dungeon#passages-doors-and-stairs">Passages and doors</Rule>
            <Rule to="dungeon#rooms">Rooms</Rule>
          </p>
          <Exits
            exits={listed}
            onTake={explore}
            onClose={(exit) => send(`closing ${exit}`, { type: 'close exit', exit })}
          >
            <button type="button" data-once onClick={search}>
              Search area {game.here + 1} for a hidden way
            </button>
          </Exits>
          <MapKey title={session.name ?? 'Dungeon'} plans={plans} actions={actions} />
        </>
      ) : (
        <p class="note">
          Each tap tries one door or explores one passage or room, and draws it. Ways that you pass stay open on the
          map. <Rule to="dungeon">How dungeons work</Rule>
        </p>
      )}
      <Switch
        label="Fill rooms with 6d12"
        on={Boolean(game.sixDice)}
        onChange={(on) => send('the change of method', { type: 'six dice', on })}
      />
      {game.sixDice && <DiceColours session={session} />}
      <Places session={session} />
      {area && (
        <div class="actions">
          <button type="button" onClick={enter}>
            Another dungeon
          </button>
        </div>
      )}
      <Next {...main}>{exitButtons(listed, explore)}</Next>
    </>
  );
}
