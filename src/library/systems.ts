/** The built-in systems, each with its folders in `tables/` and `content/` and its files in `content/credits/`. */
const SYSTEMS = {
  toolbox: {
    folders:
      `6d12 adventure basics battlemap castle cavern clues combat dungeon encounters fights fortune items known lair oracle
      people realm settlement start traps treasure villain wilderness words`.split(/\s+/),
    credits: ['toolbox', 'srd'],
  },
  grove: { folders: ['grove'], credits: ['grove', 'srd'] },
  'mini-quests': { folders: ['mini-quests'], credits: ['mini-quests'] },
};

export type SystemName = keyof typeof SYSTEMS;

export const SYSTEM_NAMES = Object.keys(SYSTEMS) as SystemName[];

export const systemsWithFolder = (folder: string): SystemName[] =>
  SYSTEM_NAMES.filter((name) => SYSTEMS[name].folders.includes(folder));

export const systemsWithCredit = (credit: string): SystemName[] =>
  SYSTEM_NAMES.filter((name) => SYSTEMS[name].credits.includes(credit));

/** What no system claims always comes along. In a checkout, that is how the user's files are told from ours. */
export const comesAlong = (owners: SystemName[], chosen: SystemName[]): boolean =>
  owners.length === 0 || owners.some((owner) => chosen.includes(owner));
