// Brings a browser and the computer up to date with each other. It may be cut short anywhere, or run in two tabs.
import { Fault } from '../../dice/fault.ts';
import { atomically } from '../atomically.ts';
import type { Database, Transaction } from '../database.ts';
import { saveIn, TABLES, type Computer, type Listing } from './copy.ts';
import { linksIn } from './links.ts';
import { receive, type Received } from './receive.ts';
import { compare, gameKeysOf, linkNew, markSent } from './send.ts';
import { compareTables, markTablesSent, receiveTables } from './tables.ts';

/** The computer will not take or give one copy. The others go on. */
export class CopyRefused extends Fault {}

export interface Exchanged {
  received: Received[];
  /** Whether a campaign or table in this browser has changed. */
  hasChanged: boolean;
  /** Whether a campaign was played both here and elsewhere. */
  hasDiverged: boolean;
  /** Whether another browser's copy came first, so that there is more to do. */
  isBehind: boolean;
  refusal?: string;
}

export class Exchange {
  /** What has happened so far, which stands even if `run` fails. */
  readonly outcome: Exchanged = { received: [], hasChanged: false, hasDiverged: false, isBehind: false };
  private listings: Listing[] = [];

  constructor(
    private readonly database: Database,
    private readonly computer: Computer,
  ) {}

  async run() {
    this.listings = await this.computer.list();
    await this.each([TABLES], () => this.exchangeTables());
    await this.each(await this.linked(), (id) => this.exchangeCampaign(id));
    const linked = [TABLES, ...(await this.linked())];
    const arriving = this.listings.filter(({ id, name }) => name !== undefined && !linked.includes(id));
    await this.each(
      arriving.map(({ id }) => id),
      (id) => this.fetch(id),
    );
    const fresh = await this.write((transaction) => linkNew(transaction, this.listings));
    this.outcome.hasChanged ||= fresh.length > 0;
    await this.each(fresh, (id) => this.exchangeCampaign(id));
  }

  private async linked() {
    const links = await linksIn(await this.database.begin('readonly'));
    return links.map(({ id }) => id).filter((id) => id !== TABLES);
  }

  private versionOf(id: string) {
    return this.listings.find((listing) => listing.id === id)?.version;
  }

  private async each(ids: string[], work: (id: string) => Promise<void>) {
    for (const id of ids) {
      await work(id).catch((error: unknown) => {
        if (!(error instanceof CopyRefused)) throw error;
        this.outcome.refusal = error.message;
      });
    }
  }

  private write<T>(work: (transaction: Transaction) => Promise<T>) {
    return atomically(this.database, work);
  }

  private async change<T>(work: (transaction: Transaction) => Promise<T>) {
    const outcome = await this.write(work);
    this.outcome.hasChanged = true;
    return outcome;
  }

  private async fetch(id: string) {
    const copy = await this.computer.read(id);
    this.outcome.received.push(await this.change((transaction) => receive(transaction, id, copy)));
  }

  private async exchangeCampaign(id: string, isWhole = false): Promise<void> {
    const next = await this.write((transaction) => compare(transaction, id, this.versionOf(id), isWhole));
    if (next === 'fetch') return this.fetch(id);
    if (next === 'diverged') this.outcome.hasDiverged = true;
    if (typeof next !== 'object') return;
    const declined = await this.computer.write(id, next);
    if (declined === 'send it whole' && !isWhole) return this.exchangeCampaign(id, true);
    this.outcome.isBehind ||= Boolean(declined);
    if (declined) return;
    const save = saveIn(next);
    const games = save && gameKeysOf(save.campaign);
    await this.write((transaction) => markSent(transaction, id, next.header.version, games));
  }

  private async exchangeTables(): Promise<void> {
    const compared = () => this.write((transaction) => compareTables(transaction, this.versionOf(TABLES)));
    let next = await compared();
    if (next === 'fetch') {
      const copy = await this.computer.read(TABLES);
      await this.change((transaction) => receiveTables(transaction, copy));
      next = await compared();
    }
    if (typeof next !== 'object') return;
    const sent = next;
    if (await this.computer.write(TABLES, sent)) this.outcome.isBehind = true;
    else await this.write((transaction) => markTablesSent(transaction, sent));
  }
}
