export interface Screen {
  title: string;
  summary: string;
  /** The folder in `content/` that holds its rules. */
  system: string;
}

export const SCREENS = {
  battlemap: {
    title: 'Battlemap Crawl',
    summary: 'A whole quest, round by round, from set-up to reward.',
    system: 'battlemap',
  },
  '6d12': { title: '6d12', summary: 'One throw fills the next room or hex.', system: '6d12' },
  realm: { title: 'Realm Crawl', summary: 'Overland travel, day by day and hex by hex.', system: 'realm' },
  combat: {
    title: 'Combat',
    summary: 'Build a fight, track its wounds, and let the monsters think.',
    system: 'combat',
  },
  settlement: { title: 'Settlement', summary: 'A town in one tap, then street by street.', system: 'settlement' },
  cavern: { title: 'Cavern', summary: 'Explore in the dark while the map draws itself.', system: 'cavern' },
  castle: { title: 'Castle', summary: 'The approach, then room by room.', system: 'castle' },
  villain: { title: 'Villain', summary: 'A villain, a lair and a quest on one card.', system: 'villain' },
  grove: { title: 'The Blooming Grove', summary: 'Tend a graveyard and brew tea, one day at a time.', system: 'grove' },
  'mini-quests': {
    title: 'Mini Quests',
    summary: 'Five dungeon levels for the miniatures you own.',
    system: 'mini-quests',
  },
} satisfies Record<string, Screen>;

export type ScreenName = keyof typeof SCREENS;
