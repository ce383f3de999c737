import { defineTags, needsOfEach, type Needs } from 'rollbook/game';
import { BESTIARY_NEEDS } from '../fights/foes.ts';
import { TACTICS_NEEDS } from '../fights/tactics.ts';
import { RANKS, TABLES } from './game.ts';
import { ROOM_TABLES, ROOM_TAGS } from './map/site.ts';
import { ERRAND_TAGS, SITE_TAGS, STORY_TABLES } from './ready/tables.ts';

/** What a row does to the quest. With "fight", each rank is one monster that arrives. With "if won", its links wait for the win. */
export const RESULT_TAGS = defineTags(
  'clue',
  'puzzle',
  'inspiration',
  'both inspired',
  'one round',
  'noticed',
  'sidekick',
  'skip monster roll',
  'ambush',
  'ally',
  'lost NUMBER',
  'necromancy NUMBER',
  'fight',
  'if won',
  // Who acts, on the Monster roll.
  'all attack',
  'all defend',
  'all heal',
  'wounded heal',
  'one attacks twice',
  'one shoots',
  'two attack',
  'soldiers attack',
  'leaders attack',
  ...RANKS,
);

/** Each rank's CR. */
export const RANK_TAGS = defineTags('minion NUMBER', 'soldier NUMBER', 'leader NUMBER');
export const QUEST_TAGS = defineTags('trap or boss', 'reward');

const { move, room, fight, found, story, encounter, event, monsters } = TABLES;

export const NEEDS: Needs = {
  ...BESTIARY_NEEDS,
  ...TACTICS_NEEDS,
  ...needsOfEach([move, fight, 'battlemap/insight'], { tags: RESULT_TAGS.forms }),
  ...needsOfEach([found, story, encounter, event, monsters], { tags: RESULT_TAGS.forms, reads: ['names'] }),
  ...needsOfEach(Object.values(ROOM_TABLES), { tags: ROOM_TAGS.forms, tagsOptional: true, reads: ['names'] }),
  [room]: { tags: RESULT_TAGS.forms, tagsOptional: true },
  [TABLES.quest]: { columns: ['Last room', 'Reward'], tags: QUEST_TAGS.forms, reads: ['names'] },
  [STORY_TABLES.errand]: { kind: 'rolled', columns: ['Ask', 'Outcome'], tags: ERRAND_TAGS.forms },
  [STORY_TABLES.site]: { tags: SITE_TAGS.forms, tagsOptional: true },
  [TABLES.ranks]: { tags: RANK_TAGS.forms },
  [TABLES.boss]: { columns: 'numbers' },
};
