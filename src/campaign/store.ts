import { newCampaign, type Campaign, type CampaignState, type Change, type Entry } from './campaign.ts';
import { campaignIn, campaignInPlay, Database, entriesIn, FIRST, type Step } from './database.ts';
import { edited, editOf, joined, type Edit } from './edit.ts';
import { legible, type Flaw } from './format.ts';
import { canUndo, lastStep, save, takeBack } from './history.ts';
import { rebased } from './merge.ts';
import { causeOf } from './refusal.ts';

const RECENT = 30;

export interface View {
  campaign: Campaign;
  /** The latest journal entries, newest first. */
  recent: Entry[];
  /** The name of the action that Undo would take back. */
  undoable?: string;
  /** Why the latest changes are not saved. */
  trouble?: string;
  /** Why the chosen campaign cannot be opened. `campaign` is then a spare. */
  flaw?: Flaw | 'unread';
}

/** `nextEntry` is the number that the change's first line will get. */
type Changer = (state: CampaignState, nextEntry: number, entry?: Entry) => Change;

const sameStep = (a?: Step, b?: Step) => a?.number === b?.number && a?.time === b?.time;

/** The campaign in play, as this tab sees it. Every change reads and writes in one transaction, so tabs cannot undo each other. */
export class Store {
  view: View = { campaign: newCampaign(FIRST), recent: [] };
  readonly ready: Promise<void>;
  readonly database: Database;
  private readonly channel: BroadcastChannel;
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  /** The latest step that this tab knows of. */
  private seen?: Step;
  /** Edits that could not be saved, oldest first, each with the view from before it. */
  private held: { edit: Edit; view: View }[] = [];

  /** Sites that share an origin each get a database of their own. */
  constructor(
    base: string,
    private readonly onSaved: () => void,
  ) {
    this.database = new Database(`rollbook ${base}`);
    this.channel = new BroadcastChannel(`rollbook ${base}`);
    // Reading only: two tabs that both answered news by writing could go on for ever.
    this.channel.addEventListener('message', () => void this.inTurn(() => this.read()));
    this.ready = this.refresh();
  }

  get unsaved(): Edit | undefined {
    return this.held.length > 0 ? joined(this.held.map(({ edit }) => edit)) : undefined;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Saves whatever is unsaved, and catches up with what other tabs have written. */
  refresh(): Promise<void> {
    return this.inTurn(() => (this.unsaved ? this.retry(this.unsaved) : this.read()));
  }

  /** Tells every tab, this one too, that the database was written to from outside the store. */
  announce(): Promise<void> {
    this.saved();
    return this.refresh();
  }

  /** Applies `change` to the state as stored now, and gives the entries that it wrote as soon as they are shown. */
  commit(label: string, change: Changer, about?: Entry): Promise<Entry[]> {
    return new Promise(
      (shown, failed) => void this.inTurn(() => this.write(label, change, about, shown)).catch(failed),
    );
  }

  undo(): Promise<void> {
    return this.inTurn(async () => {
      const held = this.held.pop();
      if (held) this.show(held.view);
      else {
        try {
          const { transaction, campaign, last } = await this.begin();
          // A tab that has fallen behind must not take back something that it never showed.
          if (canUndo(last) && sameStep(last, this.seen)) takeBack(transaction, campaign, last);
          await transaction.done;
          this.saved();
        } catch (error) {
          return this.show({ ...this.view, trouble: `${causeOf(error)}, so nothing was undone.` });
        }
      }
      await this.read();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private show(view: View) {
    this.view = view;
    for (const listener of this.listeners) listener();
  }

  private saved() {
    this.channel.postMessage(null);
    this.onSaved();
  }

  private failed(error: unknown) {
    this.show({ ...this.view, trouble: `${causeOf(error)}, so your latest play is not saved.` });
  }

  private async read() {
    if (this.held.length > 0) return;
    let view: View;
    try {
      const transaction = await this.database.begin('readonly');
      const { campaign, flaw } = await campaignInPlay(transaction);
      const [last, recent] = await Promise.all([
        lastStep(transaction, campaign.id),
        entriesIn(transaction, campaign, RECENT),
      ]);
      this.seen = last;
      view = { campaign, recent, flaw, undoable: canUndo(last) ? last.label : undefined };
    } catch {
      view = { ...this.view, flaw: 'unread' };
    }
    this.show(view);
  }

  /** Opens the campaign on screen for writing, even if another tab has since chosen a different one. */
  private async begin(unstored = this.view.campaign) {
    const transaction = await this.database.begin('readwrite');
    const [campaign, last] = await Promise.all([campaignIn(transaction, unstored), lastStep(transaction, unstored.id)]);
    if (typeof campaign === 'string') throw campaign;
    return { transaction, campaign, last };
  }

  private async retry(unsaved: Edit) {
    try {
      const { transaction, campaign, last } = await this.begin(unsaved.before);
      const edit = rebased(unsaved, campaign);
      await save(transaction, edit, last);
      await transaction.done;
    } catch (error) {
      return this.failed(error);
    }
    this.held = [];
    this.saved();
    await this.read();
  }

  private async write(label: string, change: Changer, about: Entry | undefined, shown: (entries: Entry[]) => void) {
    // First what is owed, but on the campaign that the player saw when they tapped.
    const onScreen = this.view.campaign;
    if (this.unsaved) await this.retry(this.unsaved);
    const { view, unsaved } = this;
    let refusal: unknown;
    const open = unsaved ? undefined : await this.begin(onScreen).catch((error) => void (refusal = error));
    const campaign = open?.campaign ?? view.campaign;

    let entry = about?.campaign === campaign.id ? about : undefined;
    if (entry && open) entry = await open.transaction.objectStore('journal').get([campaign.id, entry.number]);
    else if (entry && unsaved?.entries.has(entry.number)) entry = unsaved.entries.get(entry.number);
    let edit: Edit;
    try {
      edit = editOf(label, campaign, change(campaign.state, campaign.written + 1, entry && legible(entry)), Date.now());
    } catch (error) {
      if (open && !sameStep(open.last, this.seen)) await this.read();
      throw error;
    }

    const step = open && (await save(open.transaction, edit, open.last).catch((error) => void (refusal = error)));
    const { cleared } = edit.after.state;
    const recent = edited(view.recent, edit).filter((one) => one.campaign === campaign.id && one.number > cleared);
    const trouble = unsaved && view.trouble;
    this.show({ ...view, campaign: edit.after, recent: recent.slice(0, RECENT), undoable: label, trouble });
    shown([...edit.entries.values()].filter((one) => one !== undefined));

    if (step) await open.transaction.done.catch((error) => (refusal = error));
    if (!step || refusal) {
      this.held.push({ edit, view });
      if (refusal) this.failed(refusal);
      return;
    }
    const gaps =
      !sameStep(open.last, this.seen) || recent.length < view.recent.length || cleared < campaign.state.cleared;
    this.seen = step;
    this.saved();
    if (gaps || campaign.deleted || campaign.name !== view.campaign.name) await this.read();
  }
}
