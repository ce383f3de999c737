// Reads a backup file, and refuses one that is not whole.
import { Fault } from '../dice/fault.ts';
import { FORMAT } from './campaign.ts';
import { FLAWS, isEntry, isRecord, opened } from './format.ts';
import { withUnsetAs, type Backup, type Save } from './write-backup.ts';

/** The longest string that browsers can hold is a little more. */
export const MOST_BYTES = 500_000_000;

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

export const readBackup = (text: string): Backup => backupIn(parsed(text));

export function backupIn(file: unknown): Backup {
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
