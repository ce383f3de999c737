import { useMemo } from 'preact/hooks';
import { compass, type Line } from 'rollbook/game';
import {
  areaButton,
  exitButtons,
  Exits,
  Exploring,
  MapKey,
  MapView,
  Next,
  Places,
  Rule,
  type Props,
} from 'rollbook/screen';
import type { cavern } from '../rules.ts';
import { WAY_TABLES } from '../areas.ts';
import { nextExit, type Exit } from '../cavern.ts';
import { hollowAtOnce } from '../needs.ts';
import { plansOf } from '../plan.ts';

function whatIs({ to, down }: Exit): string {
  if (to === 'rubble') return 'dig through';
  if (to === 'below') return 'drop below';
  return down ? `${to} below` : to;
}

const whereTo = (exit: Exit) => (exit.down ? whatIs(exit) : `${whatIs(exit)}, ${compass(exit.heading)}`);

/** A tunnel roll that only says "chamber" or "chasm", and the count of exits, are set small. */
const isMinor = ({ roll }: Line) =>
  !roll || roll.result.table === 'cavern/ways-out' || Boolean(hollowAtOnce(roll.result));

export function Screen({ session }: Props<typeof cavern>) {
  const { game, send } = session;
  const area = game.areas[game.here];
  const plans = useMemo(() => plansOf(game), [game]);
  const next = nextExit(game);
  const listed = game.exits.map((exit) => ({
    id: exit.id,
    what: whatIs(exit),
    where: whereTo(exit),
    level: `level ${game.areas[exit.from]!.level}`,
    isBeside: exit.from === game.here && exit !== next,
  }));
  const explore = (exit?: string) => send(`exploring area ${game.areas.length + 1}`, { type: 'explore', exit });
  const enter = () => session.startAnother('the new cavern', { type: 'enter' });
  const addExit = () => send('the new exit', { type: 'add exit' });
  const actions = areaButton(game.here, (at) => send('going back', { type: 'return', area: at }));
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
          <MapView plans={plans} actions={actions} onSign={explore} />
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
        <Exits
          exits={listed}
          onTake={explore}
          onClose={(exit) => send(`closing ${exit}`, { type: 'close exit', exit })}
        >
          <button type="button" data-once onClick={addExit}>
            Add an exit to area {game.here + 1}
          </button>
        </Exits>
      )}
      {area && <MapKey title={session.name ?? 'Cavern'} plans={plans} actions={actions} />}
      <Places session={session} />
      {area && (
        <div class="actions">
          <button type="button" onClick={enter}>
            Another cavern
          </button>
        </div>
      )}
      <Next {...main}>{exitButtons(listed, explore)}</Next>
    </>
  );
}
