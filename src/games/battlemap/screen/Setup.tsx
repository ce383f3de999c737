import { capitalised, ENVIRONMENTS, heroName, rowName, tableIn } from 'rollbook/game';
import { Counter, HeroName, library, openHeroes, Select, Switch, TextField, url, type Props } from 'rollbook/screen';
import type { battlemap } from '../rules.ts';
import { isFull, RANKS, TABLES, type Setup as Choices } from '../game.ts';
import { MOST_STORY_POINTS } from '../map/site.ts';
import { TOP_LEVEL } from '../quest.ts';
import { crFor, rankedMonsters } from '../ranks.ts';
import { QUEST_PAGE } from '../ready/order.ts';
import { THEMES, type Theme } from '../../fights/themes.ts';
import { KindPicker } from '../../fights/screen/KindPicker.tsx';
import { MapChoice } from './QuestMap.tsx';

const OUTDOORS = ENVIRONMENTS.filter((one) => one !== 'dungeon');

const changer =
  ({ send }: Props<typeof battlemap>['session']) =>
  (change: Partial<Choices>) =>
    send('the change of set-up', { type: 'setup', change });

export function Ranks({ session: { game, value, send } }: Props<typeof battlemap>) {
  const level = Number(value('level'));
  const kinds = rankedMonsters(game.setup, level, library);
  return (
    <div class="fields">
      {RANKS.map((rank) => {
        const [kind, cr] = [kinds[rank], crFor(rank, level, library)];
        return (
          <KindPicker
            label={`${capitalised(rank)}, CR ${kind.cr}${kind.cr === cr ? '' : ` (your level calls for ${cr})`}`}
            kind={kind}
            gradual={game.stage === 'setup'}
            onChange={(picked) => send(`the ${rank}`, { type: 'pick', rank, kind: picked })}
          />
        );
      })}
    </div>
  );
}

/** The choices that can also be changed in the middle of a quest. */
export function Options({ session }: Props<typeof battlemap>) {
  const { setup } = session.game;
  const set = changer(session);
  return (
    <>
      <div class="fields halves">
        <Select
          label="Place"
          value={setup.place}
          options={['dungeon', 'wilderness'] as const}
          name={(one) => capitalised(one)}
          onChange={(place) => set({ place })}
        />
        <Counter
          label="Story Points"
          value={setup.storyPoints}
          min={3}
          max={MOST_STORY_POINTS}
          onChange={(by) => set({ storyPoints: setup.storyPoints + by })}
        />
        {setup.place === 'wilderness' && (
          <Select
            label="Environment"
            value={setup.environment}
            options={OUTDOORS}
            name={(one) => capitalised(one)}
            onChange={(environment) => set({ environment })}
          />
        )}
      </div>
      <div class="switches">
        <Switch
          label="Simplified crawl"
          on={setup.crawl === 'simplified'}
          onChange={(on) => set({ crawl: on ? 'simplified' : 'full' })}
        />
        <Switch label="One Move roll for both heroes" on={setup.together} onChange={(together) => set({ together })} />
        <Switch label="Treasure for every monster" on={setup.treasure} onChange={(treasure) => set({ treasure })} />
      </div>
    </>
  );
}

export function Setup({ session }: Props<typeof battlemap>) {
  const { game, value, send } = session;
  const { setup } = game;
  const cardless = game.heroes.findIndex((_, at) => !session.cards[at]);
  const goals = tableIn(library, TABLES.quest).rows;
  const set = changer(session);
  return (
    <>
      <p class="chips">
        <a href={url(QUEST_PAGE)}>Take a ready quest, to print or play</a>
      </p>
      {game.heroes.map(
        (hero, at) =>
          !session.cards[at] && (
            <div class="fields halves" role="group" aria-label={`Hero ${at + 1}`}>
              <HeroName session={session} at={at} />
              <Counter
                label="Initiative bonus"
                value={hero.bonus}
                min={-10}
                max={30}
                onChange={(by) => send('the bonus', { type: 'hero', at, change: { bonus: hero.bonus + by } })}
              />
            </div>
          ),
      )}
      {cardless >= 0 && (
        <p class="actions">
          <button type="button" onClick={() => openHeroes(cardless)}>
            Give {heroName(session.party, cardless)} a card
          </button>
        </p>
      )}
      <div class="fields halves">
        <Select
          label="Theme"
          value={setup.theme}
          options={Object.keys(THEMES) as Theme[]}
          name={(theme) => THEMES[theme].label}
          onChange={(theme) => set({ theme })}
        />
        <Counter
          label="Party level"
          value={Number(value('level'))}
          min={1}
          max={TOP_LEVEL}
          onChange={(by) => send('the level', { type: 'level', by })}
        />
      </div>
      {isFull(game) && <Ranks session={session} />}
      <div class="fields halves">
        <Select
          label="Quest"
          value={goals.find(({ label }) => label === setup.goal)}
          options={[undefined, ...goals]}
          name={(row) => (row ? rowName(row) : 'Roll for it')}
          onChange={(row) => set({ goal: row?.label })}
        />
        <TextField label="Title (blank to roll one)" value={setup.title} onChange={(title) => set({ title })} />
      </div>
      <Options session={session} />
      <MapChoice session={session} />
    </>
  );
}
