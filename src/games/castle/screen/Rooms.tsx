import { Fold, library, type Props } from 'rollbook/screen';
import type { castle } from '../rules.ts';
import { floorNames, isIndoors, roomsOn, sizeOf, type Room } from '../castle.ts';
import { ZONE_NAMES } from './words.ts';

/** The rooms seen so far, set out as the castle stands: towers first, bailey last. */
export function Rooms({ session: { game, send } }: Props<typeof castle>) {
  const floors = floorNames(library).map((name, floor) => ({
    name: `${name}, ${roomsOn(game, floor)} of ${sizeOf(game, floor) ?? '?'}`,
    holds: (room: Room) => isIndoors(room.zone) && room.floor === floor,
  }));
  const parts = [
    { name: 'Towers', holds: (room: Room) => room.zone === 'tower' },
    ...floors.toReversed(),
    { name: 'Bailey', holds: (room: Room) => room.zone === 'bailey' },
  ];
  return (
    <Fold title={`Rooms seen (${game.rooms.length})`}>
      {parts
        .filter(({ holds }) => game.rooms.some(holds))
        .map(({ name, holds }) => (
          <>
            <p class="label">{name}</p>
            <ul class="list rooms">
              {game.rooms.map(
                (room, at) =>
                  holds(room) && (
                    <li>
                      <span>
                        {at + 1}. {room.name}
                        {isIndoors(room.zone) && (
                          <small class="note">
                            {ZONE_NAMES[room.zone]}
                            {room.ways.some(({ floor }) => floor !== room.floor) && ', with stairs'}
                          </small>
                        )}
                      </span>
                      {at === game.here ? (
                        <small class="note">You are here</small>
                      ) : (
                        <button
                          type="button"
                          aria-label={`Go back to ${at + 1}, ${room.name}`}
                          onClick={() => send('going back', { type: 'return', room: at })}
                        >
                          Go back
                        </button>
                      )}
                    </li>
                  ),
              )}
            </ul>
          </>
        ))}
    </Fold>
  );
}
