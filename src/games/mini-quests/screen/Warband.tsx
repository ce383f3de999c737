import { useState } from 'preact/hooks';
import { Counter, Fold, IconButton, Rule, Select, Switch, type Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { mayRecruit } from '../mustering.ts';
import { miniNamed, MORALE_COST, REVIVAL_COST, type Challenge } from '../quest.ts';
import { barTo, capOf, CHALLENGES, purseOf, warbandFaults } from '../warband.ts';
import { MiniWords, useFound } from './Collection.tsx';

export function Points({ session: { game, send } }: Props<typeof miniQuests>) {
  return (
    <div class="fields">
      <Counter
        label="Point value"
        value={game.points}
        min={1}
        max={999}
        onChange={(by) => send('the points', { type: 'points', by })}
      />
      <Select
        label="Challenge"
        value={game.challenge}
        options={Object.keys(CHALLENGES) as Challenge[]}
        name={(challenge) => CHALLENGES[challenge].label}
        onChange={(challenge) => send('the challenge', { type: 'challenge', challenge })}
      />
    </div>
  );
}

function Recruits({ session: { game, send } }: Props<typeof miniQuests>) {
  const [startsOpen] = useState(game.warband.length === 0);
  const bars = new Map(game.minis.map((mini) => [mini, barTo(game, mini)]));
  const inOrder = game.minis.toSorted((a, b) => Number(!bars.get(b)) - Number(!bars.get(a)));
  const { found, finder } = useFound(inOrder, 'Find a recruit');
  return (
    <Fold title={`Add figures (${purseOf(game)} to spend, cap ${capOf(game)})`} open={startsOpen}>
      {finder}
      <ul class="list">
        {found.map((mini) => (
          <li key={mini.name}>
            <MiniWords mini={mini} more={bars.get(mini)} />
            <button
              type="button"
              data-once
              aria-label={`Add ${mini.name}`}
              disabled={Boolean(bars.get(mini))}
              onClick={() => send(`adding ${mini.name}`, { type: 'recruit', name: mini.name })}
            >
              Add
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function Warband({ session }: Props<typeof miniQuests>) {
  const { game, send } = session;
  const open = mayRecruit(game);
  return (
    <>
      {open && warbandFaults(game).map((fault) => <p class="trouble">{fault}</p>)}
      <ul class="list" aria-label="Warband">
        {game.warband.map(({ name, state }, at) => (
          <li>
            <MiniWords mini={miniNamed(game, name)!} more={state === 'revived' ? 'half HP, no abilities' : undefined} />
            {state === 'fallen' && (
              <button
                type="button"
                aria-label={`Revive ${name} for ${REVIVAL_COST}`}
                disabled={purseOf(game) < REVIVAL_COST}
                onClick={() => send('the revival', { type: 'revive', at })}
              >
                Revive
              </button>
            )}
            {open && state === 'fit' ? (
              <IconButton
                icon="close"
                label={`Drop ${name}`}
                onClick={() => send(`dropping ${name}`, { type: 'dismiss', at })}
              />
            ) : (
              <Switch
                label="Fallen"
                on={state === 'fallen'}
                onChange={(on) => send(`marking ${name}`, { type: 'member', at, state: on ? 'fallen' : 'fit' })}
              />
            )}
          </li>
        ))}
        {game.items.map(({ name, effect }, at) => (
          <li>
            <span>
              {name} <small class="note">{effect}</small>
            </span>
            <button
              type="button"
              data-once
              aria-label={`Use up ${name}`}
              onClick={() => send(`using up ${name}`, { type: 'use', at })}
            >
              Use up
            </button>
          </li>
        ))}
      </ul>
      <p class="actions">
        {open ? (
          <label class="switch">
            <input
              type="checkbox"
              checked={game.morale}
              disabled={!game.morale && purseOf(game) < MORALE_COST}
              onChange={() => send('the morale purchase', { type: 'morale', on: !game.morale })}
            />
            +1 morale, for {MORALE_COST} points
          </label>
        ) : (
          game.morale && <span class="note">+1 on morale saves and rallies.</span>
        )}
        <Rule to="mini-quests/setup#the-warband">Warband rules</Rule>
      </p>
      {open && <Recruits session={session} />}
    </>
  );
}
