import { useMemo } from 'preact/hooks';
import { capitalised, countOf, type MapPlace } from 'rollbook/game';
import { library, MapKey, MapView, Select, type Props } from 'rollbook/screen';
import { coloursOf } from '../../6d12/screen/settings.tsx';
import { landOf } from '../journey.ts';
import { courseFor, DIRECTIONS, hexesBetween, standingIn, wayOn, type Course } from '../land.ts';
import { axialOf, planOf, SIGNS } from '../plan.ts';
import type { realm } from '../rules.ts';

const TO_GOAL = -1;
/** In hexes. */
const DISTANCES = [...Array(21).keys()];

/** The map, and the controls that go further down the screen. */
export function useRealmMap(session: Props<typeof realm>['session']) {
  const { game, send } = session;
  const { course = { direction: 0 } } = game;
  const land = landOf(game);
  const plans = useMemo(
    () => (land ? [planOf(land, course, game.settings.scale, game.next === 'hex', library)] : []),
    [game],
  );
  const steer = (to: Course) => send('the change of course', { type: 'course', course: to });
  const enter = (sign: string) =>
    send('the hex', { type: 'hex', kind: 'standard', colours: coloursOf(session), direction: SIGNS.indexOf(sign) });
  const away = (goal: Course['goal']) =>
    countOf(hexesBetween(standingIn(land!).at, goal!) * game.settings.scale, 'mile');
  const actions = ({ id }: MapPlace) =>
    id !== plans[0]!.here && (
      <button type="button" onClick={() => steer({ ...course, goal: axialOf(id) })}>
        {id === String(course.goal) ? 'Heading here' : 'Head here'}: {away(axialOf(id))}
      </button>
    );
  if (!land) return {};
  const left = course.goal ? hexesBetween(standingIn(land).at, course.goal) : 0;
  const controls = (
    <>
      <div class="fields halves">
        <Select
          label="Heading"
          value={course.goal ? TO_GOAL : course.direction}
          options={[...(course.goal ? [TO_GOAL] : []), ...DIRECTIONS.keys()]}
          name={(way) => (way === TO_GOAL ? `To the flag, ${away(course.goal)} off` : capitalised(DIRECTIONS[way]!))}
          onChange={(direction) => steer({ direction })}
        />
        <Select
          label="How far"
          value={left}
          options={[...new Set([...DISTANCES, left])]}
          name={(hexes) => (hexes > 0 ? countOf(hexes * game.settings.scale, 'mile') : 'Until I turn')}
          onChange={(hexes) => steer(courseFor(standingIn(land).at, wayOn(land, course), hexes))}
        />
      </div>
      <MapKey title={session.name ?? 'My journey'} plans={plans} actions={actions} />
    </>
  );
  return { map: <MapView plans={plans} actions={actions} onSign={enter} />, controls };
}
