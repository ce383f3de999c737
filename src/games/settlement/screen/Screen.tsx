import { useState } from 'preact/hooks';
import { rowName, tableIn } from 'rollbook/game';
import { Fold, hasRealDice, library, Next, Places, Rule, Select, type Props } from 'rollbook/screen';
import { SIZE, type settlement } from '../rules.ts';
import { settlementName } from '../settlement.ts';
import { atEdge, waysOn } from '../streets.ts';
import { Gazetteer } from './Gazetteer.tsx';
import { Street } from './Street.tsx';
import { useTownMap } from './TownMap.tsx';

const TURNS: Record<number, string> = { '-90': 'Left', 0: 'Ahead', 90: 'Right' };

export function Screen({ session }: Props<typeof settlement>) {
  const { game, send } = session;
  const { parts, walk } = game;
  const [size, setSize] = useState<number>();
  const sizes = tableIn(library, SIZE).rows;
  const found = () => session.startAnother('the new settlement', { type: 'found', size, sketch: hasRealDice() });
  const enter = () => send('the move', { type: 'enter' });
  const walkOn = () => send('the street', { type: 'street' });
  const { map, key } = useTownMap(session);
  const [first, ...ways] = waysOn(game);
  const others = ways.filter(({ at }) => String(at) === String(first!.at));
  const edge = atEdge(game);
  const [label, onClick] = !parts
    ? ['Make a settlement', found]
    : !walk
      ? ['Walk in', enter]
      : edge
        ? ['Into the next district', enter]
        : ['Next street', walkOn];

  return (
    <>
      {!parts && (
        <p class="note">
          One tap gives a place to arrive at, with its districts, troubles and merchants. Then walk it street by street.{' '}
          <Rule to="settlement">How settlements work</Rule>
        </p>
      )}
      {walk && (
        <Street session={session} walk={walk}>
          {map}
        </Street>
      )}
      {walk ? (
        <Fold title={`Gazetteer of ${settlementName(game)}`}>
          <Gazetteer session={session} />
          <p class="actions">
            <button type="button" onClick={() => send('leaving', { type: 'leave' })}>
              Leave the streets
            </button>
          </p>
        </Fold>
      ) : (
        parts && <Gazetteer session={session} />
      )}
      {!walk && map}
      {key}
      <Places session={session} />
      <div class="fields">
        <Select
          label="Size of a new one"
          value={size}
          options={[undefined, ...sizes.keys()]}
          name={(row) => (row === undefined ? 'Roll it' : rowName(sizes[row]!))}
          onChange={(row) => setSize(row)}
        />
        {parts && (
          <button type="button" onClick={found}>
            Another settlement
          </button>
        )}
      </div>
      <Next label={label} onClick={onClick}>
        {edge ? (
          <button type="button" onClick={walkOn}>
            Stay for another street
          </button>
        ) : (
          others.length > 0 &&
          others.map(({ id, turn }) => (
            <button type="button" onClick={() => send('the street', { type: 'street', way: id })}>
              {TURNS[turn]} by {id}
            </button>
          ))
        )}
      </Next>
    </>
  );
}
