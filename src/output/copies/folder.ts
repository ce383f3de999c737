// The copies on disk: a folder for each, of numbered files. A file is never changed once it has its name.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copyIn, isCopyId, saveIn, TABLES, type Copy, type Listing } from '../../campaign/copies/copy.ts';
import { FORMAT } from '../../campaign/campaign.ts';
import { Fault } from '../../dice/fault.ts';
import { PRIVATE } from '../../library/public.ts';

export const COPIES = 'campaigns';
const KEPT_TABLES = 'kept-tables';

/** Matches every copy, and the key. */
export const PRIVATE_FILES = `**/${COPIES}/{campaign-*,${KEPT_TABLES},key}/*.{json,part,txt}`;

/** Beside the latest two files, the last one of each of this many earlier days of play is kept. */
const DAYS = 4;
const FILE = /^(\d+)-(\d{4}-\d\d-\d\d)\.json$/;
const UNFINISHED = '.part';

/** Makes a folder in `campaigns/` that git and builds pass over. The player may have had a `campaigns/` already. */
export function makePrivateFolder(path: string) {
  if (existsSync(join(path, PRIVATE))) return;
  mkdirSync(path, { recursive: true, mode: 0o700 });
  writeFileSync(join(path, '.gitignore'), '*\n');
  writeFileSync(join(path, PRIVATE), '');
}

/** The file is whole or absent, whenever the power goes. */
export function writeWhole(path: string, text: string) {
  const unfinished = join(dirname(path), `${basename(path)}.${process.pid}${UNFINISHED}`);
  try {
    writeFileSync(unfinished, text, { flush: true, mode: 0o600 });
    renameSync(unfinished, path);
  } finally {
    rmSync(unfinished, { force: true });
  }
}

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : []);
const numberOf = (name: string) => Number(FILE.exec(name)![1]);
const dayOf = (name: string) => FILE.exec(name)![2]!;

/** Of a copy's files, the latest first, those that have had their day. */
export function outdated(names: string[]): string[] {
  const lastOfEachDay = names.filter((name, at) => at > 0 && dayOf(name) !== dayOf(names[at - 1]!));
  return names.slice(2).filter((name) => !lastOfEachDay.slice(0, DAYS).includes(name));
}

type Listed = Listing & { path: string; time: number };

export class CopyFolder {
  /** What each copy's files said when they were last read, so that a browser may ask often. */
  private readonly known = new Map<string, { files: string; listed?: Listed }>();

  constructor(readonly root: string) {}

  list(): Listing[] {
    return this.ids()
      .flatMap((id) => this.latest(id) ?? [])
      .toSorted((a, b) => b.time - a.time)
      .map(({ id, version, name }) => ({ id, version, name }));
  }

  text(id: string): string | undefined {
    const latest = this.latest(id);
    return latest && readFileSync(latest.path, 'utf8');
  }

  read(id: string): Copy | undefined {
    const text = this.text(id);
    return text === undefined ? undefined : copyIn(JSON.parse(text));
  }

  /** Of all the files, older ones included. */
  get bytes(): number {
    const paths = this.ids().flatMap((id) => this.names(id).map((name) => join(this.folderOf(id), name)));
    return paths.reduce((sum, path) => sum + statSync(path).size, 0);
  }

  /** The latest file goes only once the new one is safe. An erasure frees the rest first, in case the disk is full. */
  write(id: string, copy: Copy, text: string) {
    const [folder, older] = [this.folderOf(id), this.names(id)];
    makePrivateFolder(folder);
    for (const name of namesIn(folder)) if (name.endsWith(UNFINISHED)) rmSync(join(folder, name), { force: true });
    if (copy.header.erases) this.prune(id, copy);
    const number = String(older[0] ? numberOf(older[0]) + 1 : 1).padStart(6, '0');
    // Swedish dates are year, month, day.
    const name = `${number}-${new Date().toLocaleDateString('sv')}.json`;
    writeWhole(join(folder, name), text);
    this.remember(id, copy, name);
    this.prune(id, copy);
  }

  private prune(id: string, { header }: Copy) {
    const names = this.names(id);
    for (const name of header.erases ? names.slice(1) : outdated(names)) rmSync(join(this.folderOf(id), name));
  }

  private ids(): string[] {
    const ids = namesIn(this.root).map((name) => (name === KEPT_TABLES ? TABLES : /^campaign-(.+)/.exec(name)?.[1]));
    return ids.filter((id) => id !== undefined).filter(isCopyId);
  }

  private folderOf(id: string) {
    return join(this.root, id === TABLES ? KEPT_TABLES : `campaign-${id}`);
  }

  private names(id: string): string[] {
    const names = namesIn(this.folderOf(id)).filter((name) => FILE.test(name));
    return names.toSorted((a, b) => numberOf(b) - numberOf(a));
  }

  private stateOf(id: string): string {
    const [name] = this.names(id);
    const stats = name && statSync(join(this.folderOf(id), name));
    return stats ? `${name} ${stats.size} ${stats.mtimeMs}` : '';
  }

  private remember(id: string, copy: Copy, file: string): Listed {
    const [path, save] = [join(this.folderOf(id), file), saveIn(copy)];
    const name = save && String(save.campaign.name);
    const listed = { id, version: copy.header.version, name, path, time: statSync(path).mtimeMs };
    this.known.set(id, { files: this.stateOf(id), listed });
    return listed;
  }

  /** A file that has been damaged gives way to the one before it. */
  private latest(id: string): Listed | undefined {
    const known = this.known.get(id);
    if (known?.files === this.stateOf(id)) return known.listed;
    for (const name of this.names(id)) {
      const copy = soundCopy(join(this.folderOf(id), name));
      if (!copy) continue;
      // An erasure may have been cut short.
      if (copy.header.erases && name === this.names(id)[0]) this.prune(id, copy);
      return this.remember(id, copy, name);
    }
    this.known.set(id, { files: this.stateOf(id) });
    return undefined;
  }
}

function soundCopy(path: string): Copy | undefined {
  let file: { format?: number } | null = null;
  try {
    file = JSON.parse(readFileSync(path, 'utf8'));
    return copyIn(file);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof Fault)) throw error;
    if (Number(file?.format) > FORMAT) throw new Fault('The copies were made by a newer Rollbook. Update this one.');
    console.error(`"${path}" is damaged, so it is passed over.`);
    return undefined;
  }
}
