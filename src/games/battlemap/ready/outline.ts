// What a seed decides about a quest, on paper and on screen alike.
import {
  ENVIRONMENTS,
  headlineOf,
  onTable,
  rollAside,
  seededDice,
  tableIn,
  textOf,
  withoutName,
  type Cr,
  type Library,
  type Reference,
  type Values,
} from 'rollbook/game';
import { BESTIARY } from '../../fights/bestiary.ts';
import { inWords, kindOf, type Kind } from '../../fights/fight.ts';
import { suggest, THEMES, type Theme } from '../../fights/themes.ts';
import { RANKS, START, TABLES, type Setup } from '../game.ts';
import { crFor } from '../ranks.ts';
import type { QuestOrder } from './order.ts';
import { ERRAND_TAGS, SITE_TAGS, STORY_TABLES } from './tables.ts';

export type ReadySetup = Setup & Required<Pick<Setup, 'ready' | 'seed'>>;

/** The tables are for two heroes. One alone meets the monsters of a lower level, whose XP is about half. */
export const monsterLevel = ({ level, heroes }: QuestOrder): number =>
  heroes > 1 ? level : Math.max(1, Math.floor(level * 0.7));

/** "Old Thirsty, an orc, with 2 more" */
export const bossWords = ([first, ...rest]: Kind[]): string =>
  `${first!.called}, ${inWords([kindOf(first!)])}${rest.length > 0 ? `, with ${rest.length} more` : ''}`;

const TRIES = 20;

export function outlineOf(order: QuestOrder, { tables, variables }: Library, bestiary = BESTIARY): ReadySetup {
  const library = { tables, variables };
  // The map's own dice start from the seed itself.
  const dice = seededDice(~order.seed);
  const level = monsterLevel(order);
  const rolled = (id: string, values: Values = {}, options?: Partial<Reference>) =>
    rollAside(library, onTable(id, options), { level, ...values }, dice);
  const words = (id: string) => textOf(rolled(id).result);

  const site = rolled(STORY_TABLES.site).result;
  const environment = ENVIRONMENTS.find((one) => one === SITE_TAGS.argument(site, 'outdoors'));
  // A beast has no name of its own, but anything can have a byname.
  const byname = tableIn(library, STORY_TABLES.villain).columns?.find(({ label }) => label === 'Byname');
  const called = textOf(rolled(STORY_TABLES.villain, {}, { column: byname?.label }).result);
  const names = {
    the_patron: words(STORY_TABLES.patron),
    the_town: words(STORY_TABLES.town),
    the_villain: called.replace(/^The /, 'the '),
    the_lair: headlineOf(site).replace(/^The /, 'the '),
  };
  const ask = rolled(STORY_TABLES.errand, names, { column: 'Ask' }).result;
  const outcome = rolled(STORY_TABLES.errand, names, { column: 'Outcome', row: ask.landing?.row }).result;
  const title = headlineOf(ask);

  const themes = Object.keys(THEMES) as Theme[];
  const theme = themes[dice({ count: 1, sides: themes.length, read: 'sum', purpose: 'the theme' })[0]! - 1]!;
  const ranks: Kind[] = [];
  for (const rank of RANKS) ranks.push(suggest(theme, crFor(rank, level, library), ranks, bestiary));

  // Some of the highest ratings have no monster.
  let boss = rolled(TABLES.boss);
  for (let tries = 0; tries < TRIES && !bestiary.some(({ cr }) => cr === boss.values.cr); tries++)
    boss = rolled(TABLES.boss);
  const count = tableIn(library, TABLES.boss).columns?.[boss.result.column ?? -1]?.range?.min || 1;
  const kind = suggest(theme, (boss.values.cr as Cr | undefined) ?? ranks.at(-1)!.cr, ranks, bestiary);

  return {
    ...START.setup,
    title,
    goal: ERRAND_TAGS.argument(ask, 'for'),
    theme,
    picks: { minion: ranks[0], soldier: ranks[1], leader: ranks[2] },
    seed: order.seed,
    cave: SITE_TAGS.has(site, 'cave'),
    ...(environment && { place: 'wilderness', environment }),
    ready: {
      order,
      site: { name: headlineOf(site), text: textOf(site) },
      story: withoutName({ name: title, text: textOf(ask) }),
      outcome: textOf(outcome),
      bosses: Array.from({ length: count }, (_, at) => (at === 0 ? { ...kind, called } : kind)),
    },
  };
}
