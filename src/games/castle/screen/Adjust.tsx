import { useState } from 'preact/hooks';
import { Counter, library, Select, Switch, type Props } from 'rollbook/screen';
import type { castle } from '../rules.ts';
import { floorNames, GROUND, isIndoors, roomsOn, sizeOf, ZONES, type Way } from '../castle.ts';
import { floorName, ZONE_NAMES } from './words.ts';

/** For when the story knows better than the dice. */
export function Adjust({ session: { game, send } }: Props<typeof castle>) {
  const [way, setWay] = useState<Way>({ zone: 'tier-1', floor: GROUND });
  return (
    <details class="adjust">
      <summary>Go elsewhere, or change the castle</summary>
      <div class="fields">
        <Select
          label="Part"
          value={way.zone}
          options={ZONES}
          name={(zone) => ZONE_NAMES[zone]}
          onChange={(zone) => setWay({ ...way, zone })}
        />
        {isIndoors(way.zone) && (
          <Select
            label="Floor"
            value={way.floor}
            options={[...floorNames(library).keys()]}
            name={floorName}
            onChange={(floor) => setWay({ ...way, floor })}
          />
        )}
        <button type="button" data-once onClick={() => send('the room', { type: 'go', way })}>
          Go there
        </button>
        <button type="button" data-once onClick={() => send('the entrance', { type: 'another entrance' })}>
          Find another door to the keep
        </button>
      </div>
      <Switch
        label="Abandoned, with new tenants"
        on={game.abandoned}
        onChange={(abandoned) => send('the change to who lives here', { type: 'abandoned', abandoned })}
      />
      <div class="fields">
        <Counter
          label="Towers"
          value={game.towers}
          onChange={(by) => send('the change to Towers', { type: 'towers', by })}
        />
        {Object.keys(game.floors)
          .map(Number)
          .map((floor) => (
            <Counter
              label={`${floorName(floor)} rooms`}
              value={sizeOf(game, floor)!}
              min={Math.max(1, roomsOn(game, floor))}
              onChange={(by) => send('the change to the rooms', { type: 'rooms', floor, by })}
            />
          ))}
      </div>
    </details>
  );
}
