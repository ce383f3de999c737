import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backupOf, backupText } from '../../src/campaign/write-backup.ts';
import { readBackup } from '../../src/campaign/backup.ts';
import { FORMAT, newCampaign } from '../../src/campaign/campaign.ts';
import { MIGRATIONS, opened } from '../../src/campaign/format.ts';
import { Party } from '../games/fight-support.ts';

// A real backup in format 1. Every release must open it, so it is never regenerated.
const text = readFileSync(new URL('../fixtures/backup-1.json', import.meta.url), 'utf8').trim();
const named = (file, name) => file.campaigns.find(({ campaign }) => campaign.name === name);

function altered(change) {
  const file = JSON.parse(text);
  change(file, named(file, 'The Salt Road'));
  return JSON.stringify(file);
}

test('a format 1 backup opens whole', () => {
  const backup = readBackup(text);
  const { campaign, journal } = named(backup, 'The Salt Road');
  expect(backup.playing).toBe(campaign.id);
  expect(campaign.state).toMatchObject({
    values: { level: 5 },
    party: ['Brannoch', 'Ysolde'],
    marks: { 'own/clues': ['2'] },
    effects: [{ title: 'Misdelivered Prayer' }, { title: 'Buttered Fingers' }],
    places: [{ screen: 'villain', name: 'Bezzle, called Long Shanks' }],
    'play/villain': { place: 1 },
  });
  expect(journal).toHaveLength(5);
  expect(named(backup, 'Abandoned').campaign.deleted).toBe(true);
  expect(backup.campaigns.map((save) => save.journal)).toEqual(JSON.parse(text).campaigns.map((save) => save.journal));
});

test('a backup cut short anywhere is refused as cut short', () => {
  const cut = fc.property(fc.integer({ min: 12, max: text.length - 1 }), (length) => {
    expect(() => readBackup(text.slice(0, length))).toThrow(/cut short.*Nothing was changed/);
  });
  fc.assert(cut, { seed: 1 });
});

test.each([
  ['an empty file', '', 'That file is empty.'],
  ['a journal export', '# My campaign', 'not a Rollbook backup'],
  ['other JSON', '{"campaigns":[]}', 'not a Rollbook backup'],
  ['a newer backup', altered((file) => (file.format = 99)), 'newer Rollbook (format 99'],
  ['a damaged state', altered((_, save) => (save.campaign.state.marks = 3)), 'in that backup is damaged'],
  ['a damaged roll', altered((_, save) => delete save.journal[1].roll.result), 'entry 2 of “The Salt Road”'],
  ['a table with no id', altered((file) => delete file.tables[0].id), 'its list of tables'],
  ['a repeated entry number', altered((_, save) => (save.journal[1].number = 1)), 'backup is damaged'],
])('%s is refused with its cause', (_, file, cause) => {
  expect(() => readBackup(file)).toThrow(cause);
});

test('saves that will not open travel unchanged, and do not spoil the backup', () => {
  const saves = [
    { campaign: newCampaign('sound'), journal: [] },
    { campaign: { id: 'newer', format: 99, realm: [1] }, journal: [{ number: 1, sigil: 'x' }] },
    { campaign: newCampaign('torn'), journal: [{ number: 1, text: 7 }] },
  ];
  const tables = [{ id: 'mine' }];
  expect(readBackup(backupText(backupOf(saves, 'sound', tables)))).toEqual({
    playing: 'sound',
    campaigns: [saves[0]],
    kept: saves.slice(1),
    tables,
  });
});

test('a last step remembers through a backup which values were unset before it', () => {
  const campaign = newCampaign('c');
  campaign.state['play/a'] = { game: {}, entries: [], last: { values: { size: undefined, level: 2 } } };
  const [restored] = readBackup(backupText(backupOf([{ campaign, journal: [] }]))).campaigns;
  expect(restored.campaign).toStrictEqual(campaign);
});

test('a format 2 backup opens whole, with its kept game', () => {
  const [{ campaign, journal }] = readBackup(
    readFileSync(new URL('../fixtures/backup-2.json', import.meta.url), 'utf8'),
  ).campaigns;
  const [kept] = campaign.state.places;
  expect([kept.name, kept.game.card.text]).toEqual(['Hespera, called Half Mercy', journal[0].text]);
  expect(journal.at(-1)).toMatchObject({ number: 210, title: 'By hand', text: 'Clue Points +1.' });
});

test('every earlier format has a migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1);
});

test('an older campaign goes through the migrations after its own format, in order', () => {
  const migrations = ['2', '3'].map((to) => (campaign) => ({ ...campaign, name: campaign.name + to }));
  const from = (format) => opened({ ...newCampaign('c', 'v'), format }, migrations, 3);
  expect([from(1), from(2), from(4)]).toMatchObject([{ name: 'v23', format: 3 }, { name: 'v3' }, 'newer']);
});

test('a backup with cards opens in the middle of a fight, which plays on', () => {
  const [{ campaign }] = readBackup(
    readFileSync(new URL('../fixtures/backup-2-cards.json', import.meta.url), 'utf8'),
  ).campaigns;
  const party = Object.assign(new Party([]), { stored: campaign });
  expect(party.offered).toBe('Mace on Tobrin: 23 hits, 5 bludgeoning. Mace on Tobrin: a natural 1 misses.');
  party.does('apply', [1]);
  expect([party.card.left, party.card.concentration, party.foe.statuses]).toEqual([25, undefined, []]);
});
