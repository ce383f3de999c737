// The backup file: writing it, and refusing one that is not whole.
import { Fault } from '../dice/fault.ts';
import { FORMAT, type Campaign, type Entry, type Sitting } from './campaign.ts';
import { FLAWS, isEntry, isRecord, opened } from './format.ts';
import type { OwnTable } from './own-tables.ts';

/** The longest string that browsers can hold is a little more. */
export const MOST_BYTES = 500_000_000;

export interface Save {
  campaign: Campaign;
  journal: Entry[];
}

export interface Backup {
  /** The id of the campaign in play. */
  playing?: string;
  campaigns: Save[];
  /** Damaged and newer saves, just as they were found. Only their keys can be relied on. */
  kept: Save[];
  /** The player's own tables. A damaged one travels too, so only their ids can be relied on. */
  tables: OwnTable[];
}

/** A last step lists the values that were unset before it as `undefined`, which JSON would drop. */
function withUnsetAs(unset: null | undefined, save: Save): Save {
  const state = Object.entries(save.campaign.state).map(([key, part]) => {
    const last = key.startsWith('play/') && (part as Sitting | undefined)?.last;
    if (!last || !isRecord(last.values)) return [key, part];
    const values = Object.fromEntries(Object.entries(last.values).map(([name, value]) => [name, value ?? unset]));
    return [key, { ...part, last: { ...last, values } }];
  });
  return { ...save, campaign: { ...save.campaign, state: Object.fromEntries(state) } };
}

/** Sorts stored saves into those that this release vouches for and those that it only carries. */
export function backupOf(saves: Save[], playing?: string, tables: OwnTable[] = []): Backup {
  const backup: Backup = { playing, campaigns: [], kept: [], tables };
  for (const save of saves) {
    const campaign = opened(save.campaign);
    if (typeof campaign === 'string' || !save.journal.every(isEntry)) backup.kept.push(save);
    else backup.campaigns.push({ campaign, journal: save.journal });
  }
  return backup;
}

export const backupText = (backup: Backup): string =>
  JSON.stringify({
    rollbook: 'backup',
    format: FORMAT,
    ...backup,
    campaigns: backup.campaigns.map((save) => withUnsetAs(null, save)),
  });

export const refused = (why: string): Fault => new Fault(`${why} Nothing was changed.`);

const hasKeys = (save: unknown): save is Save =>
  isRecord(save) &&
  isRecord(save.campaign) &&
  typeof save.campaign.id === 'string' &&
  Array.isArray(save.journal) &&
  save.journal.every((entry) => isRecord(entry) && Number.isFinite(entry.number)) &&
  new Set(save.journal.map((entry) => entry.number)).size === save.journal.length;

function soundSave(save: Save, at: number): Save {
  const campaign = opened(save.campaign);
  if (typeof campaign === 'string') throw refused(`Campaign ${at + 1} in that backup ${FLAWS[campaign]}.`);
  const bad = save.journal.findIndex((entry) => !isEntry(entry));
  if (bad >= 0) throw refused(`Journal entry ${bad + 1} of “${campaign.name}” in that backup is damaged.`);
  return withUnsetAs(undefined, { campaign, journal: save.journal });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw refused('That file is empty.');
    if (!/^\s*\{\s*"rollbook"/.test(text)) return undefined;
    throw refused('That backup is cut short or damaged. Try another copy of it.');
  }
}

export function readBackup(text: string): Backup {
  const file = parsed(text);
  if (!isRecord(file) || file.rollbook !== 'backup') {
    throw refused('That is not a Rollbook backup. Choose a file whose name starts with “rollbook-backup”.');
  }
  const { format, playing, campaigns, kept = [], tables = [] } = file;
  if (typeof format === 'number' && format > FORMAT) {
    throw refused(`That backup ${FLAWS.newer} (format ${format}; this one reads ${FORMAT}). Update this site first.`);
  }
  const listed = (saves: unknown): saves is Save[] => Array.isArray(saves) && saves.every(hasKeys);
  if (typeof format !== 'number' || !listed(campaigns) || !listed(kept)) {
    throw refused('That backup is damaged: its list of campaigns cannot be read.');
  }
  if (!Array.isArray(tables) || !tables.every((table) => isRecord(table) && typeof table.id === 'string')) {
    throw refused('That backup is damaged: its list of tables cannot be read.');
  }
  return {
    playing: typeof playing === 'string' ? playing : undefined,
    campaigns: campaigns.map(soundSave),
    kept,
    tables,
  };
}
