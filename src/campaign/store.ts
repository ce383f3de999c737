import { newCampaign, type Campaign, type CampaignState, type Change, type Entry } from './campaign.ts';
import { openDatabase, STORES, within, type Database, type Step } from './database.ts';

const RECENT = 30;
const UNDOABLE = 500;

export interface View {
  campaign: Campaign;
  /** The latest journal entries, newest first. */
  recent: Entry[];
  /** The name of the action that Undo would take back. */
  undoable?: string;
  /** Why the latest changes are not saved. */
  trouble?: string;
}

/** `nextEntry` is the number that the change's first line will get. */
type Changer = (state: CampaignState, nextEntry: number) => Change;

interface Unsaved {
  added: Entry[];
  rewritten: Entry[];
  removed: number[];
}

function troubleWith(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = full ? 'This device is out of storage' : 'This browser is refusing to save';
  return `${cause}, so your latest play is not saved. It is kept until you leave this page.`;
}

/** One campaign, as this tab sees it. Every change reads and writes in one transaction, so tabs cannot undo each other. */
export class Store {
  view: View;
  readonly ready: Promise<void>;
  private readonly database: Promise<Database>;
  private readonly channel: BroadcastChannel;
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private unsaved?: Unsaved;

  constructor(
    base: string,
    private readonly id: string,
  ) {
    this.view = { campaign: newCampaign(id, 'My campaign'), recent: [] };
    this.database = openDatabase(base);
    this.channel = new BroadcastChannel(`rollbook ${base}`);
    this.channel.addEventListener('message', () => void this.refresh());
    this.ready = this.refresh();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Catches up with what other tabs have written. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** Applies `change` to the state as stored now, and gives the entries that it wrote. */
  commit(label: string, change: Changer): Promise<Entry[]> {
    return new Promise((shown, failed) => void this.inTurn(() => this.write(label, change, shown)).catch(failed));
  }

  undo(): Promise<void> {
    return this.inTurn(async () => {
      if (this.unsaved) return;
      const transaction = (await this.database).transaction(STORES, 'readwrite');
      const [campaigns, journal] = [transaction.objectStore('campaigns'), transaction.objectStore('journal')];
      const last = await transaction.objectStore('history').openCursor(within(this.id), 'prev');
      const campaign = await campaigns.get(this.id);
      if (!last || !campaign) return;
      const { state, added, rewritten } = last.value;
      await Promise.all([
        campaigns.put({ ...campaign, state: { ...campaign.state, ...state } }),
        ...added.map((number) => journal.delete([this.id, number])),
        ...rewritten.map((entry) => journal.put(entry)),
        last.delete(),
        transaction.done,
      ]);
      this.channel.postMessage(null);
      await this.read();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private show(view: Partial<View>) {
    this.view = { ...this.view, ...view };
    for (const listener of this.listeners) listener();
  }

  private async read() {
    if (this.unsaved) return;
    try {
      const transaction = (await this.database).transaction(STORES);
      const campaign = (await transaction.objectStore('campaigns').get(this.id)) ?? this.view.campaign;
      const last = await transaction.objectStore('history').openCursor(within(this.id), 'prev');
      const recent: Entry[] = [];
      for await (const cursor of transaction.objectStore('journal').iterate(within(this.id), 'prev')) {
        if (recent.push(cursor.value) === RECENT) break;
      }
      this.show({ campaign, recent, undoable: last?.value.label });
    } catch (error) {
      this.show({ trouble: troubleWith(error) });
    }
  }

  private async write(label: string, change: Changer, shown: (entries: Entry[]) => void) {
    const { id, unsaved } = this;
    let refusal: unknown;
    const opened = await this.database
      .then(async (database) => {
        const transaction = database.transaction(STORES, 'readwrite');
        transaction.done.catch(() => {});
        const [stored, last] = await Promise.all([
          transaction.objectStore('campaigns').get(id),
          transaction.objectStore('history').openKeyCursor(within(id), 'prev'),
        ]);
        return { transaction, stored, steps: last?.key[1] ?? 0 };
      })
      .catch((error) => void (refusal = error));

    const stored = opened?.stored ?? this.view.campaign;
    const first = opened?.stored ? stored.written + 1 : 1;
    const current = (unsaved ? this.view.campaign : stored).state;
    const { state, lines = [], rewritten = [], removed = [] } = change(current, first + (unsaved?.added.length ?? 0));
    const fresh = lines.map((line) => ({ ...line, campaign: id, number: 0, time: Date.now() }));
    const added = [...(unsaved?.added ?? []), ...fresh];
    added.forEach((entry, at) => (entry.number = first + at));
    const campaign = { ...stored, state, written: first + added.length - 1 };
    const older = this.view.recent
      .filter(({ number }) => !removed.includes(number))
      .map((entry) => rewritten.find(({ number }) => number === entry.number) ?? entry);
    this.show({ campaign, recent: [...fresh.toReversed(), ...older].slice(0, RECENT), undoable: label });
    shown([...rewritten, ...fresh]);

    const pending = {
      added,
      rewritten: [...(unsaved?.rewritten ?? []), ...rewritten],
      removed: [...(unsaved?.removed ?? []), ...removed],
    };
    try {
      if (!opened) throw refusal;
      const { transaction, steps } = opened;
      const [journal, history] = [transaction.objectStore('journal'), transaction.objectStore('history')];
      const before = await Promise.all(
        [...pending.rewritten.map(({ number }) => number), ...pending.removed].map((number) =>
          journal.get([id, number]),
        ),
      );
      const keys = Object.keys(state) as (keyof CampaignState)[];
      const step: Step = {
        campaign: id,
        number: steps + 1,
        label,
        state: Object.fromEntries(
          keys.filter((key) => state[key] !== stored.state[key]).map((key) => [key, stored.state[key]]),
        ) as Step['state'],
        added: added.map(({ number }) => number),
        rewritten: before.filter((entry) => entry !== undefined),
      };
      await Promise.all([
        transaction.objectStore('campaigns').put(campaign),
        ...[...added, ...pending.rewritten].map((entry) => journal.put(entry)),
        ...pending.removed.map((number) => journal.delete([id, number])),
        history.put(step),
        history.delete([id, step.number - UNDOABLE]),
        transaction.done,
      ]);
      this.unsaved = undefined;
      this.channel.postMessage(null);
      if (this.view.trouble) this.show({ trouble: undefined });
    } catch (error) {
      this.unsaved = pending;
      this.show({ trouble: troubleWith(opened?.transaction.error ?? error), undoable: undefined });
    }
  }
}
