import type { CampaignState } from '../../campaign/campaign.ts';
import { placed, writtenOn } from '../../campaign/sheets.ts';
import { marksOn } from '../../roll/state.ts';
import { sameValue, valueOf, type Variables } from '../../table/variable.ts';
import { all } from '../controls/dom.ts';
import { fieldsIn } from './fields.ts';
import { tick, tickMarks } from './fill.ts';

/** The words take the place of as many lines as they have. */
function writeOnLines(lines: HTMLElement, words: string) {
  for (const line of all('.line', lines).slice(0, words.split('\n').length)) line.remove();
  lines.prepend(Object.assign(document.createElement('p'), { className: 'written', textContent: words }));
}

function showTrack(track: HTMLElement, { values }: CampaignState, variables: Variables) {
  const value = valueOf(track.dataset.track!, values, variables);
  const box = all('.box', track).find(({ dataset }) => sameValue(dataset.stop!, value));
  if (box) tick(box);
  else track.append(`Now ${value}`);
}

/** Puts on a sheet of paper all that the campaign has for it: its writing, its tables' marks and its tracks. */
export function fillAsItStands(paper: HTMLElement, sheet: string, state: CampaignState, variables: Variables) {
  const fields = fieldsIn(paper);
  const { values, leftovers } = placed(writtenOn(state, sheet), fields);
  for (const { id, element } of fields) {
    const value = values.get(id);
    if (value === true) tick(element);
    else if (value && element.matches('.lines')) writeOnLines(element, value);
    else if (value) element.textContent = value;
  }
  for (const { dataset } of all('[data-table]', paper))
    tickMarks(paper, dataset.table!, marksOn(state.marks, dataset.table!));
  for (const track of all('[data-track]', paper)) showTrack(track, state, variables);
  for (const { label, value } of Object.values(leftovers)) {
    const textContent = `${label}: ${value === true ? 'ticked' : value}`;
    paper.append(Object.assign(document.createElement('p'), { className: 'written', textContent }));
  }
}
