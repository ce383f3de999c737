import { colourVariable, ELEMENTS, type Colours } from '../../../games/6d12/dice.ts';
import { library } from '../../client/shelf.ts';
import { Picker } from '../../table/Picker.tsx';
import type { Session } from '../mount.tsx';
import { Die } from './Die.tsx';

type Valued = Pick<Session<unknown, never>, 'value'>;

export const coloursOf = ({ value }: Valued) =>
  Object.fromEntries(ELEMENTS.map((element) => [element, value(colourVariable(element))])) as Colours;

/** Chooses one of the campaign's variables, for every screen and table. */
export function Variable({ session, name }: { session: Valued; name: string }) {
  return <Picker name={name} variable={library.variables[name]!} value={session.value(name)} />;
}

export function DiceColours({ session }: { session: Valued }) {
  const colours = coloursOf(session);
  return (
    <details>
      <summary>Colours of your dice</summary>
      <div class="colours">
        {ELEMENTS.map((element) => (
          <div>
            <Die colour={colours[element]} />
            <Variable session={session} name={colourVariable(element)} />
          </div>
        ))}
      </div>
    </details>
  );
}
