import { capitalised, environmentOf, ENVIRONMENTS, hasCards, type Environment, type Seat } from 'rollbook/game';
import {
  Counter,
  Fold,
  HeroNames,
  openHeroes,
  Rule,
  SavedGames,
  Select,
  Status,
  TextField,
  type Props,
} from 'rollbook/screen';
import { isBuilding, seatsIn } from '../game.ts';
import { placeName } from '../rounds.ts';
import type { combat } from '../rules.ts';
import { bandOf, DIFFICULTIES } from '../../fights/band.ts';
import { monsterNamed } from '../../fights/bestiary.ts';
import { isOn, kindOf } from '../../fights/fight.ts';
import { AddFoes } from '../../fights/screen/AddFoes.tsx';
import { FightOutcome } from '../../fights/screen/FightOutcome.tsx';
import { FightCards } from '../../fights/screen/FightCards.tsx';
import { StatBlocks } from '../../fights/screen/StatBlocks.tsx';
import { Foes, HeroTiles } from '../../fights/screen/Tiles.tsx';
import { TurnBar } from '../../fights/screen/TurnBar.tsx';
import { viewOf } from '../../fights/screen/view.ts';
import { slotsOf } from '../../fights/turns/initiative.ts';
import { Steps } from './Steps.tsx';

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

function Initiative({ session: { game, send }, seats }: Props<typeof combat> & { seats: Seat[] }) {
  return (
    <Fold title="Initiative">
      <div class="fields halves">
        {/* Listed by name, so that a counter stays under the finger as the order changes. */}
        {game.fight
          .turns!.order!.toSorted((a, b) => a.who.localeCompare(b.who))
          .map((place) => (
            <Counter
              label={placeName(place, game.fight, seats)}
              value={place.initiative}
              min={-20}
              onChange={(by) => send('the initiative', { type: 'initiative', who: place.who, by })}
            />
          ))}
      </div>
    </Fold>
  );
}

function factsOf({ game: { fight, round }, value }: Props<typeof combat>['session'], seats: Seat[]) {
  const { turns, menace, x, foes } = fight;
  const groups = foes.map(({ cr }) => ({ cr, count: 1 }));
  const band = bandOf(groups, { level: Number(value('level')), heroes: Number(value('heroes')) });
  if (!turns?.order) return { Round: round || '–', Menace: menace, X: x, Fight: capitalised(band) };
  const order = turns.order.filter((place) => slotsOf([place], fight).length > 0);
  return { Round: round, Menace: menace, Order: order.map((place) => placeName(place, fight, seats)).join(', ') };
}

export function Screen({ session }: Props<typeof combat>) {
  const { game, send } = session;
  const { fight } = game;
  const seats = seatsIn(game, session);
  const view = viewOf(session, fight, seats);
  const fighting = isOn(fight);
  const add = (
    <AddFoes
      first={kindOf(fight.foes.at(-1) ?? monsterNamed('goblin')!)}
      onAdd={(kinds) => send('adding monsters', { type: 'add', kinds })}
    />
  );

  return (
    <>
      {fighting && <Status facts={factsOf(session, seats)} />}
      <HeroTiles view={view} />
      <Foes view={view} />
      {/* With no time, its treasure is taken by the main button alone. */}
      <FightOutcome
        view={view}
        session={{ ...session, time: undefined }}
        minor={({ roll }) => roll?.request.part.kind === 'choice'}
      />
      {fighting ? (
        <>
          {view.hasFallen && <p class="note">No hero is up. End the fight, or heal one on their card.</p>}
          <StatBlocks fight={fight} />
          {(view.turn?.actor.isOnPaper || !fight.turns) && (
            <p class="note">
              Tap a monster when you hit it. <Rule to="combat#menace">How Menace works</Rule>
            </p>
          )}
          {fight.turns && <Initiative session={session} seats={seats} />}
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
              {!isBuilding(fight) && add}
              {!fight.turns && fight.begun && !hasCards(seats) && (
                <button type="button" onClick={() => send('the initiative', { type: 'roll initiative' })}>
                  Roll initiative
                </button>
              )}
              <button type="button" onClick={() => send('ending the fight', { type: 'end' })}>
                End the fight
              </button>
            </div>
          </Fold>
          <FightCards fight={fight} />
        </>
      ) : (
        <>
          <Choices session={session} />
          <p class="note">
            Roll a fight, or bring your own monsters. <Rule to="combat/fights">Building fights</Rule>
          </p>
        </>
      )}
      {!hasCards(seats) && (
        <p class="actions">
          <button type="button" onClick={() => openHeroes()}>
            Give the heroes cards
          </button>
        </p>
      )}
      <Targets session={session} />
      {session.places.length > 0 && <SavedGames session={session} />}
      {view.turn ? (
        <TurnBar view={view} />
      ) : (
        <Steps session={session} view={view} hasCards={hasCards(seats)} add={add} />
      )}
    </>
  );
}
