// The steps that a sheet can take. Each is saved in the campaign, and can be undone.
import type { CampaignState, Written } from '../../campaign/campaign.ts';
import { placed, withWritten, writtenOn, type Placed } from '../../campaign/sheets.ts';
import { withMarks } from '../../roll/state.ts';
import { PARTY_VARIABLES, requireAllowed } from '../../table/variable.ts';
import { all } from '../controls/dom.ts';
import { fieldsIn, type Field } from '../sheet/fields.ts';
import { act } from '../store/act.ts';
import { draft, type Draft } from '../store/drafts.ts';
import { guarded } from '../store/errors.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';

const step = (label: string, change: (state: CampaignState) => CampaignState) =>
  guarded(() => act(label, (state) => ({ state: change(state) })));

export class LiveSheet {
  readonly name: string;
  readonly fields: Field[];
  /** Those whose draft is being saved. */
  private readonly saving = new Map<string, Written['value'] | undefined>();

  constructor(readonly root: HTMLElement) {
    this.name = root.dataset.sheet!;
    this.fields = fieldsIn(root);
  }

  get placed(): Placed {
    return placed(writtenOn(store.view.campaign.state, this.name), this.fields);
  }

  draftOf = ({ id }: Field): Draft => draft(`sheet ${this.name} ${id}`);

  async write(field: Field, value?: Written['value']) {
    const unfinished = this.draftOf(field);
    const typed = unfinished.text;
    const isNew =
      field.isBox ||
      value !== (this.saving.has(field.id) ? this.saving.get(field.id) : this.placed.values.get(field.id));
    if (isNew) {
      this.saving.set(field.id, value);
      await step(`${field.isBox ? 'the tick at' : 'writing'} ${field.label}`, (state) =>
        withWritten(state, this.name, this.fields, field.id, value),
      );
      this.saving.delete(field.id);
    }
    // The player may have typed on meanwhile.
    if (typed !== undefined && unfinished.text === typed) unfinished.set();
  }

  /** Saves whatever was still being typed. */
  async finishWriting() {
    for (const field of this.fields) {
      const { text } = this.draftOf(field);
      if (text !== undefined) await this.write(field, text.trim() || undefined);
    }
    await store.idle;
  }

  rubOut = (id: string, label: string) =>
    step(`rubbing out ${label}`, (state) => withWritten(state, this.name, this.fields, id));

  setTrack(name: string, stop: string) {
    const variable = library.variables[name]!;
    const value = requireAllowed(name, variable, stop);
    return step(`setting ${variable.label}`, (state) => ({ ...state, values: { ...state.values, [name]: value } }));
  }

  /** Its tracks and its tables' marks go back to the start too. The party's level is not the sheet's to forget. */
  erase() {
    const tracks = all('[data-track]', this.root).map(({ dataset }) => dataset.track!);
    const tables = all('[data-table]', this.root).map(({ dataset }) => dataset.table!);
    const isKept = (name: string) => !tracks.includes(name) || name in PARTY_VARIABLES;
    return step('erasing the sheet', (state) => ({
      ...state,
      [`sheet/${this.name}`]: {},
      values: Object.fromEntries(Object.entries(state.values).filter(([name]) => isKept(name))),
      marks: tables.reduce((marks, id) => withMarks(marks, id, []), state.marks),
    }));
  }
}
