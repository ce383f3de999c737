import { signal } from '@preact/signals';
import { newCampaign, type Campaign, type CampaignState, type Change, type Entry } from '../../campaign/campaign.ts';
import { campaignIn, campaignInPlay, Database, entriesIn, FIRST, type UndoStep } from '../../campaign/database.ts';
import { edited, editOf, joined, type Edit } from '../../campaign/edit.ts';
import { readableEntry, type Flaw } from '../../campaign/format.ts';
import { isSound, nextSteps, save, type Direction, type NextSteps } from '../../campaign/history.ts';
import type { rebased } from '../../campaign/merge.ts';
import { same } from '../../campaign/same.ts';
import { saveErrorCause } from '../../campaign/save-error.ts';
import { summaryOf, type StepSummary } from '../../campaign/step-summary.ts';
import type { takeStep } from '../../campaign/take-step.ts';

const RECENT = 30;

export interface View {
  campaign: Campaign;
  /** The latest journal entries, newest first. */
  recent: Entry[];
  /** What Undo would take back, and what Redo would put back. */
  undo?: StepSummary;
  redo?: StepSummary;
  /** Why the latest changes are not saved. */
  saveError?: string;
  /** Why the chosen campaign cannot be opened. `campaign` is then a spare. */
  flaw?: Flaw | 'unread';
  /** The database has not answered yet. */
  isLoading?: boolean;
}

/** `nextEntry` is the number that the change's first line will get. */
type Changer = (state: CampaignState, nextEntry: number, entry?: Entry) => Change;

interface HeldEdit {
  edit: Edit;
  view: View;
}

const sameStep = (a?: UndoStep, b?: UndoStep) => a?.number === b?.number && a?.time === b?.time;

/** The campaign in play, as this tab sees it. Every change reads and writes in one transaction, so tabs cannot undo each other. */
export class CampaignStore {
  readonly ready: Promise<void>;
  readonly database: Database;
  /** Fetched once another tab has saved while this one could not. */
  rebased?: typeof rebased;
  private readonly channel: BroadcastChannel;
  private readonly current = signal<View>({ campaign: newCampaign(FIRST), recent: [], isLoading: true });
  private queue: Promise<unknown> = Promise.resolve();
  /** The next steps each way that this tab knows of. */
  private seen: NextSteps = {};
  /** Edits that could not be saved, oldest first, each with the view from before it. */
  private unsavedEdits: HeldEdit[] = [];
  /** Those of them that were undone, each with the view from after it. */
  private undoneEdits: HeldEdit[] = [];

  /** Sites that share an origin each get a database of their own. */
  constructor(
    base: string,
    private readonly onSaved: () => void,
  ) {
    this.database = new Database(`rollbook ${base}`);
    this.channel = new BroadcastChannel(`rollbook ${base}`);
    // Only read here: two tabs that each answered a message by writing could go on for ever.
    this.channel.addEventListener('message', () => void this.enqueue(() => this.read()));
    this.ready = this.refresh();
  }

  /** A component or effect that reads this runs again when it changes. */
  get view(): View {
    return this.current.value;
  }

  get unsaved(): Edit | undefined {
    return this.unsavedEdits.length > 0 ? joined(this.unsavedEdits.map(({ edit }) => edit)) : undefined;
  }

  /** Settles once all that has been asked of the store so far is done. */
  get idle(): Promise<unknown> {
    return this.queue;
  }

  /** Calls `listener` now, and whenever the view changes. */
  subscribe(listener: () => unknown): () => void {
    return this.current.subscribe(listener);
  }

  /** Saves whatever is unsaved, and catches up with what other tabs have written. */
  refresh(): Promise<void> {
    return this.enqueue(() => (this.unsaved ? this.retry(this.unsaved) : this.read()));
  }

  /** Tells every tab, this one too, that the database was written to from outside the store. */
  announce(): Promise<void> {
    this.saved();
    return this.refresh();
  }

  /** Applies `change` to the state as stored now, and gives the entries that it wrote as soon as they are shown. */
  commit(label: string, change: Changer, about?: Entry): Promise<Entry[]> {
    return new Promise(
      (shown, failed) => void this.enqueue(() => this.write(label, change, about, shown)).catch(failed),
    );
  }

  /** Undoes or redoes one step. It gives `false` if that no longer applies, and nothing if none could be tried. */
  take(direction: Direction, how: typeof takeStep): Promise<boolean | undefined> {
    return this.enqueue(async () => (await this.takeUnsaved(direction)) || this.takeStored(direction, how));
  }

  private async takeUnsaved(direction: Direction) {
    const [from, to] =
      direction === 'undo' ? [this.unsavedEdits, this.undoneEdits] : [this.undoneEdits, this.unsavedEdits];
    const held = from.pop();
    if (!held) return false;
    to.push({ edit: held.edit, view: this.view });
    this.show({ ...held.view, redo: undefined });
    await this.read();
    return true;
  }

  private async takeStored(direction: Direction, how: typeof takeStep) {
    let isTaken: boolean | undefined;
    try {
      const { transaction, campaign, next } = await this.begin();
      const step = next[direction];
      // A tab that has fallen behind must not take a step that it never showed.
      if (isSound(step) && sameStep(step, this.seen[direction])) isTaken = await how(transaction, campaign, step);
      await transaction.done;
    } catch (error) {
      this.show({ ...this.view, saveError: `${saveErrorCause(error)}, so nothing was changed.` });
      return undefined;
    }
    this.undoneEdits = [];
    this.saved();
    await this.read();
    return isTaken;
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private show(view: View) {
    const undone = this.undoneEdits.at(-1);
    this.current.value = undone ? { ...view, redo: { label: undone.edit.label } } : view;
  }

  private saved() {
    this.channel.postMessage(null);
    this.onSaved();
  }

  private failed(error: unknown) {
    this.show({ ...this.view, saveError: `${saveErrorCause(error)}, so your latest play is not saved.` });
  }

  private async read() {
    if (this.unsavedEdits.length > 0) return;
    let view: View;
    try {
      const transaction = await this.database.begin('readonly');
      const { campaign, flaw } = await campaignInPlay(transaction);
      const [next, recent] = await Promise.all([
        nextSteps(transaction, campaign.id),
        entriesIn(transaction, campaign, RECENT),
      ]);
      this.seen = next;
      if (campaign.id !== this.view.campaign.id) this.undoneEdits = [];
      view = { campaign, recent, flaw, undo: summaryOf(next.undo), redo: summaryOf(next.redo) };
    } catch {
      view = { ...this.view, flaw: 'unread', isLoading: false };
    }
    this.show(view);
  }

  /** Opens the campaign on screen for writing, even if another tab has since chosen a different one. */
  private async begin(unstored = this.view.campaign) {
    const transaction = await this.database.begin('readwrite');
    const [campaign, next] = await Promise.all([
      campaignIn(transaction, unstored),
      nextSteps(transaction, unstored.id),
    ]);
    if (typeof campaign === 'string') throw campaign;
    return { transaction, campaign, next };
  }

  private async retry(unsaved: Edit): Promise<void> {
    try {
      const { transaction, campaign, next } = await this.begin(unsaved.before);
      if (!this.rebased && !same(unsaved.before, campaign)) {
        this.rebased = await import('../../campaign/merge.ts').then((merge) => merge.rebased);
        return await this.retry(unsaved);
      }
      await save(transaction, this.rebased?.(unsaved, campaign) ?? unsaved, next);
      await transaction.done;
    } catch (error) {
      return this.failed(error);
    }
    this.unsavedEdits = [];
    this.undoneEdits = [];
    this.saved();
    await this.read();
  }

  private async write(label: string, change: Changer, about: Entry | undefined, shown: (entries: Entry[]) => void) {
    // Unsaved edits go first. Saving them may switch campaigns, so note the one that the player tapped in.
    const onScreen = this.view.campaign;
    if (this.unsaved) await this.retry(this.unsaved);
    const { view, unsaved } = this;
    let failure: unknown;
    const open = unsaved ? undefined : await this.begin(onScreen).catch((error) => void (failure = error));
    const campaign = open?.campaign ?? view.campaign;

    let entry = about?.campaign === campaign.id ? about : undefined;
    if (entry && open) entry = await open.transaction.objectStore('journal').get([campaign.id, entry.number]);
    else if (entry && unsaved?.entries.has(entry.number)) entry = unsaved.entries.get(entry.number);
    let edit: Edit;
    try {
      const made = change(campaign.state, campaign.written + 1, entry && readableEntry(entry));
      edit = editOf(label, campaign, made, Date.now());
    } catch (error) {
      if (open && !sameStep(open.next.undo, this.seen.undo)) await this.read();
      throw error;
    }

    const stored = open && (await save(open.transaction, edit, open.next).catch((error) => void (failure = error)));
    const { cleared } = edit.after.state;
    const recent = edited(view.recent, edit).filter((one) => one.campaign === campaign.id && one.number > cleared);
    const saveError = unsaved && view.saveError;
    this.undoneEdits = [];
    this.show({
      ...view,
      campaign: stored?.campaign ?? edit.after,
      recent: recent.slice(0, RECENT),
      undo: summaryOf(stored?.step) ?? { label },
      redo: undefined,
      saveError,
    });
    shown([...edit.entries.values()].filter((one) => one !== undefined));

    if (stored) await open.transaction.done.catch((error) => (failure = error));
    if (!stored || failure) {
      this.unsavedEdits.push({ edit, view });
      if (failure) this.failed(failure);
      return;
    }
    const isViewIncomplete =
      !sameStep(open.next.undo, this.seen.undo) ||
      recent.length < view.recent.length ||
      cleared < campaign.state.cleared;
    this.seen = { undo: stored.step };
    this.saved();
    if (isViewIncomplete || campaign.deleted || campaign.name !== view.campaign.name) await this.read();
  }
}
