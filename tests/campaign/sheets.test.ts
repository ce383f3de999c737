import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { placed, withWritten, writtenOn } from '../../src/campaign/sheets.ts';

/** As "part/label". A label is an alias while no other field has it, and so is a place in a part that has an id. */
const fields = (...ids) =>
  ids.map((written) => {
    const [id, slot = ''] = written.split(' at ');
    const label = id.split('/')[1];
    const isOnlyOne = ids.filter((one) => one.split(' at ')[0].endsWith(`/${label}`)).length === 1;
    return { id, label, aliases: [isOnlyOne ? label : '', slot] };
  });

const filled = (all, values, state = newCampaign('a').state) =>
  Object.entries(values).reduce((now, [id, value]) => withWritten(now, 'log', all, id, value), state);

function seen(state, all) {
  const { values, leftovers } = placed(writtenOn(state, 'log'), all);
  return { ...Object.fromEntries(values), left: Object.values(leftovers).map(({ value }) => value) };
}

test.each([
  ['moves to another part', ['hero/hp'], ['vitals/hp'], { 'vitals/hp': '7', left: [] }],
  ['gains a namesake', ['hero/hp'], ['pet/hp', 'hero/hp'], { 'hero/hp': '7', left: [] }],
  ['is taken away, beside a namesake', ['pet/hp', 'hero/hp'], ['hero/hp'], { left: ['7'] }],
  ['is reworded in a part with an id', ['hero/hp at 1'], ['hero/health at 1'], { 'hero/health': '7', left: [] }],
  ['is reworded in a part with none', ['hero/hp'], ['hero/health'], { left: ['7'] }],
  ['moves along for a new one', ['hero/hp at 1'], ['hero/ac at 1', 'hero/hp at 2'], { 'hero/hp': '7', left: [] }],
])('when a field %s, its writing is kept', (_, before, after, wanted) => {
  const old = fields(...before);
  expect(seen(filled(old, { [old[0].id]: '7' }), fields(...after))).toEqual(wanted);
});

test('writing that has lost its field outlasts further play, and goes back with the field', () => {
  const [whole, cut] = [fields('hero/name', 'hero/hp'), fields('hero/name')];
  const state = filled(cut, { 'hero/name': 'Odo' }, filled(whole, { 'hero/name': 'Ilse', 'hero/hp': '7' }));
  expect(seen(state, whole)).toEqual({ 'hero/name': 'Odo', 'hero/hp': '7', left: [] });
  expect(seen(filled(cut, { 'hero/hp': undefined }, state), whole)).toEqual({ 'hero/name': 'Odo', left: [] });
});

test('a field that is rubbed out after it has moved stays empty', () => {
  const moved = fields('vitals/hp');
  const state = filled(moved, { 'vitals/hp': undefined }, filled(fields('hero/hp'), { 'hero/hp': '7' }));
  expect(seen(state, moved)).toEqual({ left: [] });
});
