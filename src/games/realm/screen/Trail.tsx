import { Fold } from 'rollbook/screen';
import { DAYS_KEPT, type Hex, type Journey } from '../journey.ts';

function Stop({ hex: { terrain, found, point, story } }: { hex: Hex }) {
  const notes = [...found, ...(point ? [`story point ${point}${story ? `: ${story}` : ''}`] : [])];
  return (
    <li class={point ? 'point' : undefined}>
      {terrain} <small>{notes.join(', ')}</small>
    </li>
  );
}

/** The latest days of the journey, newest first. */
export function Trail({ game: { trail, day } }: { game: Journey }) {
  return (
    <Fold title="Trail" open>
      <ol class="trail">
        {trail.toReversed().map(({ number, weather, fates, hexes, night }, ago) => (
          <li>
            <b>Day {number === undefined || ago === 0 ? day - ago : number}</b>
            <div>
              <small>{[weather, ...fates.map((name) => `fate finds ${name}`)].join(', ')}</small>
              <ol>
                {hexes.map((hex) => (
                  <Stop hex={hex} />
                ))}
              </ol>
              {night && <small>Camp: {night}</small>}
            </div>
          </li>
        ))}
      </ol>
      {trail.length === DAYS_KEPT && <p class="note">Earlier days are in the journal.</p>}
    </Fold>
  );
}
