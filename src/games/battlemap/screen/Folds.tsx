import { heroName, rowWords, tableIn } from 'rollbook/game';
import { Counter, Fold, IconButton, library, Rule, Switch, url, type Props } from 'rollbook/screen';
import type { battlemap } from '../rules.ts';
import { isFull, TABLES, type Effect } from '../game.ts';
import { rankedMonsters } from '../ranks.ts';
import { QUEST_PAGE, queryOf } from '../ready/order.ts';
import { AddFoes } from '../../fights/screen/AddFoes.tsx';
import { seedOf } from './QuestMap.tsx';
import { Options, Ranks } from './Setup.tsx';

const ENDS = { event: 'Until the next Event roll', fight: 'Until the next fight', quest: 'For the whole quest' };

const endOf = ({ until }: Effect) => (typeof until === 'number' ? `Until round ${until} ends.` : `${ENDS[until]}.`);

export function Effects({ session: { game, send } }: Props<typeof battlemap>) {
  if (game.effects.length === 0) return null;
  return (
    <ul class="effects" aria-label="In force">
      {game.effects.map((effect) => (
        <li>
          <p>
            <b>{effect.name}.</b> {effect.text} <i>{endOf(effect)}</i>
          </p>
          <IconButton
            icon="close"
            label={`End ${effect.name}`}
            onClick={() => send(`ending ${effect.name}`, { type: 'dismiss', name: effect.name })}
          />
        </li>
      ))}
    </ul>
  );
}

export function Heroes({ session: { game, party, send } }: Props<typeof battlemap>) {
  return (
    <Fold title="Inspiration, surges and rest">
      {game.heroes.map((hero, at) => (
        <fieldset class="tracker">
          <legend class="label">{heroName(party, at)}</legend>
          <Switch
            label="Inspiration"
            on={hero.inspired}
            onChange={(inspired) => send('the inspiration', { type: 'hero', at, change: { inspired } })}
          />
          <Switch
            label="Surge used"
            on={hero.surged}
            onChange={(surged) => send('the surge', { type: 'hero', at, change: { surged } })}
          />
          <button
            type="button"
            disabled={game.clues === 0 || hero.inspired}
            onClick={() => send('buying inspiration', { type: 'inspire', at })}
          >
            Inspire for 1 Clue Point
          </button>
        </fieldset>
      ))}
      <div class="fields">
        <Switch
          label="The one short rest is taken"
          on={game.rested}
          onChange={(rested) => send('the rest', { type: 'rest', rested })}
        />
        <Rule to="battlemap#staying-alive">Surges and resting</Rule>
      </div>
    </Fold>
  );
}

export function Adjustments({ session }: Props<typeof battlemap>) {
  const { game, value, send } = session;
  const tally = (label: string, name: 'clues' | 'round' | 'reached', min = 0) => (
    <Counter
      label={label}
      value={game[name]}
      min={min}
      onChange={(by) => send(`the change to ${label}`, { type: 'tally', name, by })}
    />
  );
  const kinds = rankedMonsters(game.setup, Number(value('level')), library);
  const goal = tableIn(library, TABLES.quest).rows.find(({ label }) => label === game.goal);
  const rankOf = (name: string) => Object.entries(kinds).find(([, kind]) => isFull(game) && kind.name === name)?.[0];
  return (
    <Fold title="Quest, monsters and figures">
      <p>
        <b>{game.title}.</b> {goal && rowWords(goal, library)}
      </p>
      {game.setup.ready && (
        <p>
          {game.setup.ready.story} <a href={url(QUEST_PAGE) + queryOf(game.setup.ready.order)}>Print it</a>
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={() => send('the fight', { type: 'fight' })}>
          Roll a fight
        </button>
        {!game.site && (
          <button type="button" onClick={() => send('the map', { type: 'map', seed: seedOf(game) })}>
            Draw a map
          </button>
        )}
        <AddFoes
          first={kinds.minion}
          onAdd={(added) =>
            send('adding monsters', { type: 'add', kinds: added.map((kind) => ({ ...kind, rank: rankOf(kind.name) })) })
          }
        />
      </div>
      <div class="fields halves">
        {tally('Clue Points', 'clues')}
        {tally('Round', 'round', 1)}
        {game.heroes.map(({ initiative }, at) => (
          <Counter
            label={`Initiative: ${heroName(session.party, at)}`}
            value={initiative}
            min={-20}
            onChange={(by) => send('the initiative', { type: 'hero', at, change: { initiative: initiative + by } })}
          />
        ))}
        {tally('Story Points reached', 'reached')}
        {game.foeInitiative !== undefined && (
          <>
            <Counter
              label="Initiative: monsters"
              value={game.foeInitiative}
              onChange={(by) =>
                send('the initiative', { type: 'foe initiative', initiative: game.foeInitiative! + by })
              }
            />
            <Counter
              label="Menace"
              value={game.fight.menace}
              onChange={(by) => send('Menace', { type: 'menace', by })}
            />
          </>
        )}
      </div>
      {isFull(game) && <Ranks session={session} />}
      <Options session={session} />
      <div class="actions">
        <button type="button" onClick={() => send('giving up', { type: 'abandon' })}>
          Give up this quest
        </button>
      </div>
    </Fold>
  );
}
