import type { Line } from 'rollbook/game';
import { Exploring, Fold, IconButton, Next, Places, Rule, type Props } from 'rollbook/screen';
import type { cavern } from '../rules.ts';
import { WAY_TABLES } from '../areas.ts';
import { nextExit, type Cavern, type Exit } from '../cavern.ts';
import { hollowAtOnce } from '../needs.ts';
import { CavernMap, useWidth } from './Map.tsx';
import { downloadMap, usePrint } from './Paper.tsx';
import { Key, SCREEN } from './Symbols.tsx';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

function whatIs({ to, down }: Exit): string {
  if (to === 'rubble') return 'dig through';
  if (to === 'below') return 'drop below';
  return down ? `${to} below` : to;
}

const whereTo = (exit: Exit) =>
  exit.down ? whatIs(exit) : `${whatIs(exit)}, ${COMPASS.at(Math.round(exit.heading / 45) % 8)}`;

/** A tunnel roll that only says "chamber" or "chasm", and the count of exits, are set small. */
const isMinor = ({ roll }: Line) =>
  !roll || roll.result.table === 'cavern/ways-out' || Boolean(hollowAtOnce(roll.result));

function Legend({ game, name }: { game: Cavern; name: string }) {
  const [ref, width] = useWidth<HTMLDetailsElement>();
  return (
    <details ref={ref}>
      <summary>Key, download and print</summary>
      <div class="actions">
        <button type="button" onClick={() => downloadMap({ game, name })}>
          Download SVG
        </button>
        <button type="button" onClick={() => print()}>
          Print
        </button>
      </div>
      <p class="note">North is up, and a square is 10 ft. A faint outline is the level above.</p>
      <Key width={width} palette={SCREEN} />
      <ol class="areas">
        {game.areas.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ol>
    </details>
  );
}

export function Screen({ session }: Props<typeof cavern>) {
  const { game, send } = session;
  const area = game.areas[game.here];
  const name = session.name ?? 'Cavern';
  usePrint({ game, name });
  const next = nextExit(game);
  const others = game.exits.filter((exit) => exit.from === game.here && exit !== next);
  const explore = (exit?: string) => send(`exploring area ${game.areas.length + 1}`, { type: 'explore', exit });
  const enter = () => session.startAnother('the new cavern', { type: 'enter' });
  const addExit = () => send('the new exit', { type: 'add exit' });
  const main = next
    ? {
        label: `${next.from === game.here ? 'Take' : 'Back to'} ${next.id}: ${whatIs(next)}`,
        onClick: () => explore(),
      }
    : area
      ? { label: 'Add an exit here', onClick: addExit }
      : { label: 'Find an entrance', onClick: enter };

  return (
    <>
      {area ? (
        <div class="cavern">
          <CavernMap game={game} onExit={explore} />
          {!next && <p class="trouble">You have explored every way.</p>}
          <Exploring
            session={session}
            ways={WAY_TABLES}
            minor={isMinor}
            standing={{ title: `Area ${game.here + 1}`, text: area.text }}
          />
          <p class="chips">
            <Rule to="cavern#tunnels">Tunnels</Rule>
            <Rule to="cavern#chambers">Chambers</Rule>
            <Rule to="cavern#chasms">Chasms</Rule>
          </p>
        </div>
      ) : (
        <p class="note">
          Each tap explores one stretch of cave and draws it. Ways that you pass stay open on the map: tap one to go
          back to it. <Rule to="cavern">How caverns work</Rule>
        </p>
      )}
      {area && (
        <Fold title={`Unexplored exits (${game.exits.length})`}>
          <ul class="list exits">
            {game.exits.toReversed().map((exit) => (
              <li key={exit.id}>
                <button type="button" onClick={() => explore(exit.id)}>
                  {exit.id}: {whereTo(exit)} <small>level {game.areas[exit.from]!.level}</small>
                </button>
                <IconButton
                  icon="close"
                  label={`Close off ${exit.id}`}
                  onClick={() => send(`closing ${exit.id}`, { type: 'close exit', exit: exit.id })}
                />
              </li>
            ))}
          </ul>
          <p class="actions">
            <button type="button" data-once onClick={addExit}>
              Add an exit to area {game.here + 1}
            </button>
          </p>
        </Fold>
      )}
      {area && <Legend game={game} name={name} />}
      <Places session={session} />
      {area && (
        <div class="actions">
          <button type="button" onClick={enter}>
            Another cavern
          </button>
        </div>
      )}
      <Next {...main}>
        {others.length > 0 &&
          others.map((exit) => (
            <button type="button" aria-label={`Take ${exit.id} ${whereTo(exit)}`} onClick={() => explore(exit.id)}>
              {others.length > 3 ? exit.id : `${exit.id} ${whatIs(exit)}`}
            </button>
          ))}
      </Next>
    </>
  );
}
