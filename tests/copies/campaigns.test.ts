import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readBackup } from '../../src/campaign/backup.ts';
import { create, eraseCleared, eraseDeleted, remove, rename } from '../../src/campaign/campaigns.ts';
import { restore } from '../../src/campaign/restore.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { LIMITS } from '../../src/output/copies/accept.ts';
import { outdated } from '../../src/output/copies/folder.ts';
import { folderWith } from '../support.ts';
import { browserOf, computerWith, inTurn, twoDevices, unanswering } from './devices.ts';

const copiesIn = (computer) => Object.keys(computer.files()).filter((name) => name.endsWith('.json'));
const allText = (computer) => Object.values(computer.files()).join();
const fixture = (name) => readBackup(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));
const withoutIds = (saves) =>
  saves
    .map(({ campaign, journal }) => ({
      ...campaign,
      id: '',
      journal: journal.map((one) => ({ ...one, campaign: '' })),
    }))
    .toSorted((a, b) => a.name.localeCompare(b.name));

async function erase(browser) {
  await browser.inPlay(async (all, campaign) => {
    await remove(all, campaign, campaign.id);
    await eraseDeleted(all, campaign);
  });
}

test('an empty browser gets every campaign, and plays the one that was played last', async () => {
  const { computer, laptop } = await twoDevices();
  await laptop.write((all) => create(all, 'Road'));
  await laptop.note('Bone');
  await laptop.exchange();
  const empty = browserOf(computer);
  await empty.exchange();
  expect(await empty.journals()).toEqual({ 'My campaign': ['Ash'], Road: ['Bone'] });
  expect(await empty.playing()).toBe('Road');
});

test.each(['backup-1.json', 'backup-2.json'])('all of %s arrives whole on another device', async (name) => {
  const computer = computerWith();
  const [laptop, phone] = [browserOf(computer), browserOf(computer)];
  await laptop.write((all) => restore(all, fixture(name)));
  await inTurn(laptop, phone);
  await laptop.note('One more');
  await inTurn(laptop, phone);
  expect(withoutIds(await phone.saves())).toEqual(withoutIds(await laptop.saves()));
  expect(await phone.tables()).toEqual(fixture(name).tables.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
});

test('two devices take turns with one campaign, through Undo and a new name', async () => {
  const { laptop, phone } = await twoDevices();
  await phone.note('Bone');
  await phone.note('A slip');
  await inTurn(phone, laptop);
  await phone.undo();
  await inTurn(phone, laptop);
  await laptop.note('Coin');
  await laptop.inPlay((all, campaign) => rename(all, campaign, 'Road'));
  await inTurn(laptop, phone);
  for (const one of [laptop, phone]) expect(await one.journals()).toEqual({ Road: ['Ash', 'Bone', 'Coin'] });
});

test('Undo cannot reach back past another device’s play', async () => {
  const { laptop, phone } = await twoDevices();
  await phone.note('Bone');
  await inTurn(phone, laptop);
  await laptop.undo();
  expect(await laptop.journals()).toEqual({ 'My campaign': ['Ash', 'Bone'] });
});

test('campaigns that have diverged are both kept, and each device plays on in its own', async () => {
  const { laptop, phone } = await twoDevices();
  await laptop.note('Bone');
  await phone.note('Coin');
  await laptop.exchange();
  expect((await phone.exchange()).hasDiverged).toBe(true);
  await laptop.note('Dye');
  await phone.note('Egg');
  await inTurn(laptop, phone, laptop);
  const both = { 'My campaign': ['Ash', 'Bone', 'Dye'], 'My campaign (2)': ['Ash', 'Coin', 'Egg'] };
  expect([await laptop.journals(), await phone.journals()]).toEqual([both, both]);
});

test('two browsers’ first campaigns are not taken for one', async () => {
  const { computer } = await twoDevices();
  const tablet = browserOf(computer);
  await tablet.note('Bone');
  expect((await tablet.exchange()).received).toEqual([{ arrived: 'My campaign' }]);
  expect(await tablet.journals()).toEqual({ 'My campaign': ['Ash'], 'My campaign (2)': ['Bone'] });
});

test('two browsers that restored the same backup share one copy of it', async () => {
  const computer = computerWith();
  const [laptop, phone] = [browserOf(computer), browserOf(computer)];
  for (const one of [laptop, phone]) await one.write((all) => restore(all, fixture('backup-2.json')));
  await inTurn(laptop, phone, laptop);
  expect(await laptop.saves()).toHaveLength(fixture('backup-2.json').campaigns.length);
});

test('a copy whose answer was lost is not taken for a divergence', async () => {
  const { computer, laptop, phone } = await twoDevices();
  for (const text of ['Bone', 'Coin']) {
    await phone.note(text);
    await phone.exchange(unanswering(computer));
  }
  await laptop.exchange();
  await laptop.note('Dye');
  await inTurn(laptop, phone);
  expect(await phone.journals()).toEqual({ 'My campaign': ['Ash', 'Bone', 'Coin', 'Dye'] });
});

test('a step taken while a copy is on its way is not written over', async () => {
  const { computer, laptop, phone } = await twoDevices();
  await laptop.note('Bone');
  await laptop.exchange();
  await phone.exchange({ ...computer, read: (id) => phone.note('Coin').then(() => computer.read(id)) });
  await phone.exchange();
  expect(await phone.journals()).toEqual({ 'My campaign': ['Ash', 'Bone'], 'My campaign (2)': ['Ash', 'Coin'] });
});

test('a step sends neither the old entries nor a kept game again, and the game still arrives', async () => {
  const { computer, laptop, phone } = await twoDevices();
  const place = { id: 1, screen: 'cavern', name: 'Deep', game: { word: 'Stalactite' } };
  await laptop.change((state) => ({ state: { ...state, places: [place] } }));
  await laptop.exchange();
  await laptop.note('Bone');
  await inTurn(laptop, phone);
  expect(computer.sent.at(-1).match(/Ash|Stalactite|Bone/g)).toEqual(['Bone']);
  expect((await phone.saves())[0].campaign.state.places).toEqual([place]);
});

test('a folder that is emptied, or put back to an older state, is filled again', async () => {
  const { computer, laptop, phone } = await twoDevices();
  const old = folderWith();
  cpSync(computer.root, old, { recursive: true });
  await laptop.note('Bone');
  await laptop.exchange();
  rmSync(computer.root, { recursive: true });
  cpSync(old, computer.root, { recursive: true });
  await inTurn(laptop, phone);
  rmSync(computer.root, { recursive: true });
  const empty = browserOf(computer);
  await inTurn(phone, empty);
  expect(await empty.journals()).toEqual({ 'My campaign': ['Ash', 'Bone'] });
});

test('a browser that is put back from a disk’s backup, and played in, loses neither line of play', async () => {
  const { laptop } = await twoDevices();
  const links = await laptop.write((all) => all.objectStore('links').getAll());
  for (const text of ['Bone', 'Coin']) await laptop.note(text).then(() => laptop.exchange());
  await laptop.undo().then(laptop.undo);
  await laptop.write((all) => all.objectStore('links').put(links[0]));
  await laptop.note('Dye');
  await laptop.exchange();
  expect(await laptop.journals()).toEqual({
    'My campaign': ['Ash', 'Bone', 'Coin'],
    'My campaign (2)': ['Ash', 'Dye'],
  });
});

test('a damaged file gives way to the one before it, and the browser makes it good', async () => {
  const { computer, laptop } = await twoDevices();
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  await laptop.note('Bone');
  await laptop.exchange();
  writeFileSync(join(computer.root, copiesIn(computer).toSorted().at(-1)), '{"rollbook":"bac');
  const empty = browserOf(computer);
  await empty.exchange();
  expect(await empty.journals()).toEqual({ 'My campaign': ['Ash'] });
  expect(said.mock.calls[0][0]).toMatch(/000002-.*is damaged/);
  await inTurn(laptop, empty);
  expect(await empty.journals()).toEqual({ 'My campaign': ['Ash', 'Bone'] });
});

test('an older copy restores as a backup, beside the campaign that it came from', async () => {
  const { computer, laptop } = await twoDevices();
  await laptop.note('Bone');
  await laptop.exchange();
  for (const name of copiesIn(computer)) await laptop.write((all) => restore(all, readBackup(computer.files()[name])));
  expect((await laptop.saves()).map(({ journal }) => journal.length).toSorted()).toEqual([1, 2]);
});

test('the latest two files are kept, and the last of each of four earlier days', () => {
  const days = [9, 9, 9, 8, 8, 6, 5, 2, 1];
  const names = days.map((day, at) => `00000${9 - at}-2030-01-0${day}.json`);
  expect(outdated(names)).toEqual(['000007-2030-01-09.json', '000005-2030-01-08.json', '000001-2030-01-01.json']);
});

test('a campaign that is deleted is deleted everywhere, and can still be undeleted', async () => {
  const { laptop, phone } = await twoDevices();
  await laptop.inPlay((all, campaign) => remove(all, campaign, campaign.id));
  await inTurn(laptop, phone);
  expect(await phone.saves()).toMatchObject([{ campaign: { deleted: true }, journal: [{ text: 'Ash' }] }]);
  expect(await phone.inPlay(async (_, { written }) => written)).toBe(0);
});

test('Erase reaches every copy and the other device, and nothing comes back', async () => {
  const { computer, laptop, phone } = await twoDevices();
  await laptop.note('Bone').then(() => laptop.exchange());
  await erase(laptop);
  await inTurn(laptop, phone, laptop);
  expect(allText(computer)).not.toMatch(/Ash|Bone|My campaign/);
  expect([await laptop.saves(), await phone.saves()]).toEqual([[], []]);
});

test.each(['before', 'after'])('play that the eraser never saw is kept, if it is copied %s', async (order) => {
  const { laptop, phone } = await twoDevices();
  await phone.note('Bone');
  await erase(laptop);
  await inTurn(...(order === 'before' ? [phone, laptop] : [laptop, phone]), laptop, phone);
  for (const one of [laptop, phone]) expect(await one.journals()).toEqual({ 'My campaign': ['Ash', 'Bone'] });
});

test('erasing cleared entries takes them from the older copies too', async () => {
  const { computer, laptop, phone } = await twoDevices();
  await laptop.change((state) => ({ state: { ...state, cleared: 1 } })).then(() => laptop.exchange());
  await laptop.note('Bone');
  await laptop.inPlay(eraseCleared);
  await inTurn(laptop, phone);
  expect(allText(computer)).not.toContain('Ash');
  expect(await phone.journals()).toEqual({ 'My campaign': ['Bone'] });
});

test.each([
  [{ copyBytes: 2000 }, '“My campaign” is over 0.002 MB, too large to copy.'],
  [{ folderBytes: 3000 }, 'The copies are at their limit. Erase a campaign to make room.'],
])('past the limit %o, a copy is refused, the old one stands, and others go on', async (limit, refusal) => {
  const { laptop, phone } = await twoDevices({ ...LIMITS, ...limit });
  await laptop.note('Long '.repeat(600));
  await laptop.write((all) => create(all, 'Road'));
  expect((await laptop.exchange()).refusal).toBe(refusal);
  await phone.exchange();
  expect(await phone.journals()).toEqual({ 'My campaign': ['Ash'], Road: [] });
});

test('at the limit on campaigns, erasing one makes room for another', async () => {
  const { laptop, phone } = await twoDevices({ ...LIMITS, copies: 1 });
  await phone.write((all) => create(all, 'Road'));
  expect((await phone.exchange()).refusal).toContain('Erase a campaign');
  await erase(laptop);
  await inTurn(laptop, phone, laptop);
  expect(await laptop.journals()).toEqual({ Road: [] });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'three devices that play and copy at random lose no note, seed %i',
  async (seed) => {
    const dice = seededDice(seed);
    const die = (sides) => dice({ count: 1, sides, purpose: '' })[0];
    const computer = computerWith();
    const devices = [1, 2, 3].map(() => browserOf(computer));
    const written = [];
    for (let step = 0; step < 60; step++) {
      const [device, other] = [devices[die(3) - 1], devices[die(3) - 1]];
      const note = () => device.note(written[written.push(`Note ${step}`) - 1]);
      await [
        note,
        note,
        () => device.exchange(),
        () => device.exchange(),
        () => device.exchange(unanswering(computer)),
        () => Promise.all([device.exchange(), other.exchange(), note(), device.exchange()]),
      ][die(6) - 1]();
    }
    await inTurn(...devices, ...devices, ...devices);
    const [first, ...others] = await Promise.all(devices.map(async (one) => withoutIds(await one.saves())));
    const texts = (saves) => saves.map(({ journal }) => journal.map(({ text }) => text).join()).toSorted();
    for (const saves of others) expect(texts(saves)).toEqual(texts(first));
    expect(new Set(first.flatMap(({ journal }) => journal.map(({ text }) => text)))).toEqual(new Set(written));
    expect(new Set(texts(first)).size).toBe(first.length);
  },
);
