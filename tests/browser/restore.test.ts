import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { backupOf, backupText } from '../../src/campaign/write-backup.ts';
import { journal, restore, savedTexts, stored } from '../campaign/keeper.ts';
import { players, soon } from './player.ts';

const visit = players();
const report = (tab) => tab.text('[data-fold=Backup] [role=status]');

/** A backup of a browser's first campaign, with these notes in it. */
function backupWith(name, notes) {
  const entries = notes.map((text, at) => ({ campaign: 'first', number: at + 1, time: at + 1, title: 'Note', text }));
  const campaign = { ...newCampaign('first', name), written: notes.length };
  return backupText(backupOf([{ campaign, journal: entries }], 'first'));
}

test.each([
  ['The Salt Road', 'The Salt Road'],
  ['My campaign', 'My campaign (restored)'],
])('in a new browser after one roll, %s is put in play, and the roll is kept', async (name, shown) => {
  const tab = await visit('/tables/own/clues/');
  await tab.click('[data-take="0"]');
  await soon(() => savedTexts(tab)).toEqual(['Ash']);
  await restore(await tab.go('/journal/'), backupWith(name, ['Set out']));
  await soon(() => report(tab)).toBe(
    `Restored “${shown}”. “${shown}” is now in play. Nothing that was here has been lost.`,
  );
  await soon(() => journal(tab)).toEqual(['Set out']);
  expect([await tab.text('h1'), (await savedTexts(tab)).toSorted()]).toEqual([shown, ['Ash', 'Set out']]);
});

test('a later backup of the campaign is put in play, and an earlier one is not', async () => {
  const tab = await visit('/journal/');
  await restore(tab, backupWith('Road', ['One', 'Two']));
  await soon(() => journal(tab)).toEqual(['Two', 'One']);
  await restore(tab, backupWith('Road', ['One', 'Two', 'Three']));
  await soon(() => journal(tab)).toEqual(['Three', 'Two', 'One']);
  await restore(tab, backupWith('Road', ['One']));
  await soon(() => report(tab)).toBe('Restored “Road (restored)”. Nothing that was here has changed.');
  expect(await journal(tab)).toEqual(['Three', 'Two', 'One']);
});

const GEM = { id: 'my.gem', yaml: 'title: Gem\nrows: [Paste]', replaces: 'deepest/gem' };
const DELETED = { ...GEM, deleted: true };
const EDITED = { ...DELETED, yaml: 'title: Gem\nrows: [Jet]' };

test.each([
  [
    'stays deleted',
    [DELETED],
    [DELETED],
    'Everything in that backup is here already. What you deleted stays deleted: My Tables can undelete my.gem.',
  ],
  [
    'arrives as a copy that replaces nothing, if it was edited first',
    [EDITED],
    [EDITED, { id: 'my.gem-restored', yaml: GEM.yaml }],
    'Restored 1 table. Nothing that was here has changed.',
  ],
  [
    'returns if it was erased, and the page says what it replaces',
    [],
    [GEM],
    'Restored 1 table. Your table my.gem is now rolled in place of deepest/gem. Nothing that was here has been lost.',
  ],
])('a replacement table deleted since the backup %s', async (_, before, after, said) => {
  const tab = await visit('/journal/');
  await stored(tab, 'tables', before);
  await restore(tab, backupText(backupOf([], undefined, [GEM])));
  await soon(() => report(tab)).toBe(said);
  expect(await stored(tab, 'tables')).toEqual(after);
});
