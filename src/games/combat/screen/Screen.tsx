import { capitalised, environmentOf, ENVIRONMENTS, type Environment } from 'rollbook/game';
import {
  Counter,
  Fold,
  HeroNames,
  Next,
  Outcome,
  Rule,
  SavedGames,
  Select,
  Status,
  store,
  TextField,
  type Props,
} from 'rollbook/screen';
import type { combat } from '../rules.ts';
import { entriesOf, isWaiting, sourceOf } from '../source.ts';
import { bandOf, DIFFICULTIES } from '../../fights/band.ts';
import { monsterNamed } from '../../fights/bestiary.ts';
import { inWords, isOn, kindOf } from '../../fights/fight.ts';
import { AddFoes } from '../../fights/screen/AddFoes.tsx';
import { Foes } from '../../fights/screen/Foes.tsx';
import { latestFight } from '../../fights/screen/latest.ts';
import { StatBlocks } from '../../fights/screen/StatBlocks.tsx';

function Choices({ session: { game, value, send } }: Props<typeof combat>) {
  const party = (name: 'level' | 'heroes') => (by: number) =>
    send('the change of party', { type: 'party', name, value: Number(value(name)) + by });
  return (
    <div class="fields halves">
      <Select
        label="Difficulty"
        value={game.difficulty}
        options={['random', ...DIFFICULTIES] as const}
        name={(one) => capitalised(one)}
        onChange={(difficulty) => send('the difficulty', { type: 'difficulty', difficulty })}
      />
      <Select
        label="Environment"
        value={environmentOf(value) as Environment}
        options={ENVIRONMENTS}
        name={(one) => capitalised(one)}
        onChange={(environment) => send('the environment', { type: 'environment', environment })}
      />
      <Counter label="Party level" value={Number(value('level'))} min={1} max={20} onChange={party('level')} />
      <Counter label="Heroes" value={Number(value('heroes'))} min={1} max={2} onChange={party('heroes')} />
    </div>
  );
}

function Targets({ session }: Props<typeof combat>) {
  return (
    <Fold title="Name the monsters’ targets">
      <div class="fields halves">
        <HeroNames session={session} />
        <TextField
          label="Ally, if any"
          value={session.game.ally}
          onChange={(name) => session.send('the name', { type: 'ally', name })}
        />
      </div>
    </Fold>
  );
}

export function Screen({ session }: Props<typeof combat>) {
  const { game, value, send } = session;
  const { fight, round } = game;
  const fighting = isOn(fight);

  const { recent, campaign } = store.view;
  const latest = latestFight(recent.filter(({ screen }) => screen !== 'combat'));
  const waiting = latest && isWaiting(game, latest, campaign.state) ? latest : undefined;
  const roll = () => send('the fight', { type: 'roll', seen: campaign.written });
  const groups = fight.foes.map(({ cr }) => ({ cr, count: 1 }));
  const band = bandOf(groups, { level: Number(value('level')), heroes: Number(value('heroes')) });
  const building = !fighting || !fight.begun;
  const add = (
    <AddFoes
      first={kindOf(fight.foes.at(-1) ?? monsterNamed('goblin')!)}
      onAdd={(kinds) => send('adding monsters', { type: 'add', kinds })}
    />
  );

  return (
    <>
      {fighting && (
        <Status facts={{ Round: round || '–', Menace: fight.menace, X: fight.x, Fight: capitalised(band) }} />
      )}
      <Foes fight={fight} send={send} />
      <Outcome session={session} minor={({ roll: made }) => made?.request.part.kind === 'choice'} />
      {fighting ? (
        <>
          <StatBlocks fight={fight} />
          <p class="note">
            Tap a monster when you hit it. <Rule to="combat#menace">How Menace works</Rule>
          </p>
          <Fold title="Menace and reinforcements">
            <div class="fields">
              <Counter label="Menace" value={fight.menace} onChange={(by) => send('Menace', { type: 'menace', by })} />
              <Counter label="X" value={fight.x} min={1} onChange={(by) => send('X', { type: 'x', by })} />
              <button
                type="button"
                disabled={fight.menace === 0}
                onClick={() => send('the wound', { type: 'menace', by: -fight.x })}
              >
                A monster wounded us: −{fight.x} (optional)
              </button>
              {!building && add}
              <button type="button" onClick={() => send('ending the fight', { type: 'end' })}>
                End the fight
              </button>
            </div>
          </Fold>
        </>
      ) : (
        <>
          <Choices session={session} />
          <p class="note">
            Roll a fight, or bring your own monsters. <Rule to="combat/fights">Building fights</Rule>
          </p>
        </>
      )}
      <Targets session={session} />
      {session.places.length > 0 && <SavedGames session={session} />}
      <Next
        label={fighting ? `Monsters act: round ${round + 1}` : 'Roll a fight'}
        onClick={fighting ? () => send('the monsters’ turn', { type: 'round' }) : roll}
      >
        {(waiting || building) && (
          <>
            {waiting && (
              <button
                type="button"
                onClick={() =>
                  send('taking the fight', {
                    type: 'take',
                    kinds: waiting.kinds,
                    seen: Math.max(game.seen, waiting.number),
                    source: sourceOf(waiting.result, entriesOf(waiting.result, campaign.state)[0] ?? waiting.number),
                  })
                }
              >
                Fight {inWords(waiting.kinds)}
              </button>
            )}
            {building && add}
          </>
        )}
      </Next>
    </>
  );
}
