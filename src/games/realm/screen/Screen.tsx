import { childrenOf, type Line } from 'rollbook/game';
import { Fold, gameTitle, Rule, SavedGames, Status, visit, type Props } from 'rollbook/screen';
import type { realm } from '../rules.ts';
import { hexesADay, hexesToday } from '../journey.ts';
import { sitesHere } from '../sites.ts';
import { TABLES } from '../tables.ts';
import { Scene } from '../../6d12/screen/Scene.tsx';
import { DiceColours } from '../../6d12/screen/settings.tsx';
import { CluePoints, Shift } from './Clues.tsx';
import { NextStep } from './NextStep.tsx';
import { Party, Tallies } from './Party.tsx';
import { useRealmMap } from './RealmMap.tsx';
import { Trail } from './Trail.tsx';

/** The campsite check, a quiet fate roll and the lie of the land are set smaller than what happens. */
function isMinor({ roll }: Line): boolean {
  const table = roll?.result.table;
  if (table === TABLES.fate) return childrenOf(roll!.result).length === 0;
  return !table || table === TABLES.terrain || table === TABLES.nextHex;
}

function RuleFor({ lines }: { lines: Line[] }) {
  const rolled = (table: string) => lines.some(({ roll }) => roll?.result.table === table);
  if (rolled(TABLES.fate)) return <Rule to="fortune/fate">Fate rolls</Rule>;
  if (rolled(TABLES.storyPoint)) return <Rule to="realm#story-points">Story points</Rule>;
  if (rolled(TABLES.camp)) return <Rule to="realm#resting">Resting</Rule>;
  return <Rule to="realm#each-hex">Each hex</Rule>;
}

export function Screen({ session }: Props<typeof realm>) {
  const { game, lines } = session;
  const { map, controls } = useRealmMap(session);
  const begun = game.trail.length > 0;
  const sites = (game.land ? sitesHere(game.land) : []).filter(([, { screen }]) => gameTitle(screen));
  const startAfresh = () => session.startAnother('the new journey', { type: 'settings', settings: game.settings });
  return (
    <>
      {begun ? (
        <Status
          facts={{
            Day: game.day,
            Hex: `${hexesToday(game).length} of ${hexesADay(game)}`,
            Weather: game.trail.at(-1)!.weather,
            Terrain: game.here?.terrain ?? '–',
            Clues: game.clues,
          }}
        />
      ) : (
        <>
          <p class="note">
            The map fills in as you travel. Make a few hexes on the way story points.{' '}
            <Rule to="realm#setting-out">Setting out</Rule>
          </p>
          <Party session={session} />
        </>
      )}
      {map}
      <Scene session={session} minor={isMinor} after={(line, at) => <Shift session={session} line={line} at={at} />} />
      {sites.length > 0 && (
        <div class="actions">
          {sites.map(([label, site]) => (
            <button type="button" class="main" data-once onClick={() => visit(site)}>
              Enter: {label.toLowerCase()}
            </button>
          ))}
        </div>
      )}
      {begun && (
        <>
          <p class="note">
            Rule: <RuleFor lines={lines} />
          </p>
          {controls}
          <CluePoints session={session} />
          <Trail game={game} />
          <Fold title="Party and map">
            <Party session={session} />
            <Tallies session={session} />
          </Fold>
        </>
      )}
      <DiceColours session={session} />
      <SavedGames session={session} another="New journey" onStart={startAfresh} />
      <NextStep session={session} />
    </>
  );
}
