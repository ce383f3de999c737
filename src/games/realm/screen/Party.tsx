import { countOf, hasCards, seatsOf } from 'rollbook/game';
import { Counter, HeroNames, Select, Variable, type Props } from 'rollbook/screen';
import type { realm } from '../rules.ts';
import { MILES_A_DAY, SCALES, type Settings } from '../journey.ts';

const scaleName = (miles: number) => `${countOf(miles, 'mile')}, ${MILES_A_DAY / miles} a day`;

export function Party({ session }: Props<typeof realm>) {
  const { scale, survival } = session.game.settings;

  const set = (what: string, settings: Partial<Settings>) =>
    session.send(`the change of ${what}`, { type: 'settings', settings });
  return (
    <div class="fields halves">
      <Variable session={session} name="level" />
      <Variable session={session} name="heroes" />
      <HeroNames session={session} />
      <Select
        label="Size of a hex"
        value={scale}
        options={SCALES}
        name={scaleName}
        onChange={(miles) => set('scale', { scale: miles })}
      />
      {!hasCards(seatsOf(session, Number(session.value('heroes')))) && (
        <Counter
          label="Survival bonus"
          value={survival}
          min={-10}
          max={30}
          onChange={(by) => session.send('the change of bonus', { type: 'survival', by })}
        />
      )}
    </div>
  );
}

export function Tallies({ session: { game, send } }: Props<typeof realm>) {
  return (
    <div class="fields halves">
      <Counter
        label="Day"
        value={game.day}
        min={game.trail.length}
        onChange={(by) => send('the change of day', { type: 'count', count: 'day', by })}
      />
      <Counter
        label="Story points reached"
        value={game.storyPoints}
        onChange={(by) => send('the change of story points', { type: 'count', count: 'storyPoints', by })}
      />
    </div>
  );
}
