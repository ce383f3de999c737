import { isLeftToDice, type Area, type SixD12, type SixD12Action } from '../../../games/6d12/rules.ts';
import { capitalised } from '../../../table/wording.ts';
import { Next, Rule } from '../controls.tsx';
import type { Session } from '../mount.tsx';
import { Scene } from './Scene.tsx';
import { coloursOf, DiceColours, Variable } from './settings.tsx';

const AREAS: Area[] = [
  'standard wilderness',
  'special wilderness',
  'wilderness',
  'standard room',
  'special room',
  'room',
  'passage',
];

const nameOf = (area: Area) => (isLeftToDice(area) ? `${area} by d6` : area);

export function Screen({ session }: { session: Session<SixD12, SixD12Action> }) {
  const { game, lines, value } = session;
  const enter = (area: Area) => session.send('the throw', { type: 'enter', area, colours: coloursOf(session) });
  return (
    <>
      <Scene session={session} diceOut minor={({ roll }) => !roll || roll.result.table === '6d12/area'} />
      <p class="note">
        {lines.length > 0
          ? 'Solid dice are triggered and hollow ones quiet. Tap one to change it. '
          : 'Tap the kind of area that you are entering, and six dice fill it. '}
        <Rule to="6d12#the-six-dice">The six dice</Rule> ·{' '}
        <Rule to="6d12#standard-or-special">Standard or special</Rule>
      </p>
      <details>
        <summary>
          Fights: level {value('level')}, {value('heroes') === 1 ? 'one hero' : 'two heroes'}, {value('environment')}
        </summary>
        <div class="fields">
          {['level', 'heroes', 'environment', 'cr'].map((name) => (
            <Variable session={session} name={name} />
          ))}
        </div>
        <p class="note">Wilderness fights go by the environment, and treasure by the CR.</p>
      </details>
      <DiceColours session={session} />
      <Next label={`Throw: ${nameOf(game.area)}`} onClick={() => enter(game.area)}>
        <div class="areas" role="group" aria-label="Throw for an area">
          {AREAS.map((area) => (
            <button type="button" onClick={() => enter(area)}>
              {capitalised(nameOf(area))}
            </button>
          ))}
        </div>
      </Next>
    </>
  );
}
