import { useEffect, useMemo } from 'preact/hooks';
import type { MapPlace } from 'rollbook/game';
import { draft, Fold, library, MapKey, MapView, Switch, TextField, type Props } from 'rollbook/screen';
import { isOn } from '../../fights/fight.ts';
import { nextStep, pointsReached, type Battlemap, type Setup } from '../game.ts';
import { orderOf, seedAfter, seedIn } from '../map/order.ts';
import { planOf } from '../map/plan.ts';
import { siteOf, storyPointsOn, type Site } from '../map/site.ts';
import type { battlemap } from '../rules.ts';

const FRESH_SEED = String(seedIn(String(Math.random())));

/** A campaign's first map is kept as a draft: looking at it is no step, but a reload must not change it. */
const firstSeed = () => draft('first battlemap');

export const seedOf = ({ setup }: Battlemap): number => setup.seed ?? Number(firstSeed().text ?? FRESH_SEED);

/** The map that the quest will have, while it is being set up. */
export function MapChoice({ session: { game, send } }: Props<typeof battlemap>) {
  const { setup } = game;
  const seed = seedOf(game);
  useEffect(() => {
    if (setup.seed === undefined) firstSeed().set(String(seed));
  }, [seed]);
  const order = orderOf(setup, seed, setup.goal);
  const plans = useMemo(
    () => (setup.ownMap ? [] : [planOf(siteOf(order, library), setup.storyPoints, [])]),
    [...Object.values(order), setup.storyPoints, setup.ownMap],
  );
  const set = (change: Partial<Setup>) => send('the change of map', { type: 'setup', change });
  return (
    <>
      {plans.length > 0 && (
        <>
          <MapView plans={plans} />
          <div class="fields halves">
            <TextField label="Map number" value={String(seed)} onChange={(typed) => set({ seed: seedIn(typed) })} />
            <button type="button" onClick={() => set({ seed: seedAfter(seed) })}>
              Another map
            </button>
          </div>
          {!setup.goal && <p class="note">The last room is refurnished to suit the quest, once that is rolled.</p>}
        </>
      )}
      <div class="switches">
        {setup.place === 'dungeon' && !setup.ownMap && (
          <Switch label="A natural cave" on={Boolean(setup.cave)} onChange={(cave) => set({ cave })} />
        )}
        <Switch label="I have my own map" on={Boolean(setup.ownMap)} onChange={(ownMap) => set({ ownMap })} />
      </div>
      {plans.length > 0 && <MapKey title={setup.title || 'Battlemap'} plans={plans} />}
    </>
  );
}

function Drawn({ session: { game, send }, site }: Props<typeof battlemap> & { site: Site }) {
  const { storyPoints } = game.setup;
  const reached = pointsReached(game);
  // Every step gives a new copy of the site, which should not be inked again.
  const plans = useMemo(
    () => [planOf(site, storyPoints, reached)],
    [JSON.stringify(site), storyPoints, String(reached)],
  );
  const mayReach = game.stage === 'crawl' && !['puzzle', 'monsters'].includes(nextStep(game));
  const reach = (point: number) => send(`Story Point ${point}`, { type: 'story', point });
  const actions = ({ id }: MapPlace) =>
    storyPointsOn(site, storyPoints).map(
      ({ room }, at) =>
        mayReach &&
        String(room) === id &&
        !reached.includes(at + 1) && (
          <button type="button" data-once onClick={() => reach(at + 1)}>
            Reach Story Point {at + 1}
          </button>
        ),
    );
  return (
    <Fold title="Map" open={!isOn(game.fight)}>
      <MapView plans={plans} actions={actions} onSign={mayReach ? (id) => reach(Number(id)) : undefined} />
      <MapKey title={game.title} plans={plans} actions={actions} />
    </Fold>
  );
}

export function QuestMap({ session }: Props<typeof battlemap>) {
  return session.game.site ? <Drawn session={session} site={session.game.site} /> : null;
}
