// What a browser and the computer say to each other. A copy is a backup file, of one campaign or of the kept tables.
import { backupIn, refused } from '../backup.ts';
import { isRecord } from '../format.ts';
import { backupText, type Backup, type Save } from '../write-backup.ts';
import type { Version } from './version.ts';

/** The id of the copy that holds the kept tables. */
export const TABLES = 'tables';

/** Under the base path. No file of a site's is served from a name with a leading dot. */
export const ROUTE = '.copies/';

export const MOST_COPY_BYTES = 100_000_000;

export const isCopyId = (id: string): boolean => /^[a-z\d]{1,40}$/.test(id);

export interface Header {
  version: Version;
  /** It holds only what has changed since that version, and its journal then has `entries` in all. */
  changes?: { since: Version; removed: number[]; entries: number };
  /** Something was erased from it, so its older copies must go. */
  erases?: boolean;
}

/** That of an erased campaign is empty. */
export interface Copy extends Backup {
  header: Header;
}

export interface Listing {
  id: string;
  version: Version;
  /** Its campaign's, unless that was erased. */
  name?: string;
}

/** Why a copy was not taken: another browser's came first, or its changes do not follow from the one that is there. */
export type Declined = 'behind' | 'send it whole';

export interface Computer {
  /** The latest first. */
  list(): Promise<Listing[]>;
  read(id: string): Promise<Copy>;
  write(id: string, copy: Copy): Promise<Declined | undefined>;
}

export const saveIn = ({ campaigns, kept }: Backup): Save | undefined => campaigns[0] ?? kept[0];

export const withId = ({ campaign, journal }: Save, id: string): Save => ({
  campaign: { ...campaign, id },
  journal: journal.map((entry) => ({ ...entry, campaign: id })),
});

export const copyText = (copy: Copy): string => backupText(copy);

export function tooLargeWords(copy: Copy, mostBytes: number): string {
  const save = saveIn(copy);
  return `${save ? `“${save.campaign.name}” is` : 'Your tables are'} over ${mostBytes / 1e6} MB, too large to copy.`;
}

const isNumbers = (list: unknown) => Array.isArray(list) && list.every(Number.isSafeInteger);
const isVersion = (value: unknown) =>
  isRecord(value) && Object.keys(value).every(isCopyId) && isNumbers(Object.values(value));
const isChanges = (value: unknown) => isRecord(value) && isVersion(value.since) && isNumbers(value.removed);

export function copyIn(file: unknown): Copy {
  const backup = backupIn(file);
  const { header } = file as { header: unknown };
  if (!isRecord(header) || !isVersion(header.version) || (header.changes && !isChanges(header.changes)))
    throw refused('That copy does not say which version it is.');
  return { ...backup, header: header as unknown as Header };
}
