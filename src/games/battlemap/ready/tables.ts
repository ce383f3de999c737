import { defineTags } from 'rollbook/game';

export const STORY_TABLES = {
  errand: 'battlemap/errand',
  site: 'battlemap/site',
  patron: 'people/name',
  town: 'settlement/name',
  villain: 'villain/name',
};

/** An errand is "for" the key of a row of Quest Type. */
export const ERRAND_TAGS = defineTags('for WORDS');
/** A site is a dungeon, unless it is a cave or "outdoors" in an environment. */
export const SITE_TAGS = defineTags('cave', 'outdoors WORDS');
