import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deleteTable, eraseTable, keepTables, setReplaced } from '../../src/campaign/own-tables.ts';
import { inTurn, twoDevices } from './devices.ts';

const keep = (browser, id, row) => browser.write((all) => keepTables(all, () => [{ id, yaml: `rows: [${row}]` }]));
const rowsOf = async (browser) =>
  Object.fromEntries((await browser.tables()).map(({ id, yaml }) => [id, yaml.slice(7, -1)]));

async function withOmens() {
  const devices = await twoDevices();
  await keep(devices.laptop, 'my.omens', 'Crow');
  await inTurn(devices.laptop, devices.phone);
  return devices;
}

test('an edit to a table replaces it on the other device, and an exchange with nothing new sends nothing', async () => {
  const { computer, laptop, phone } = await withOmens();
  await keep(phone, 'my.omens', 'Raven');
  await inTurn(phone, laptop);
  expect(await rowsOf(laptop)).toEqual({ 'my.omens': 'Raven' });
  computer.sent.length = 0;
  await inTurn(laptop, phone);
  expect(computer.sent).toEqual([]);
});

test('changes to different tables are merged', async () => {
  const { laptop, phone } = await withOmens();
  await keep(laptop, 'my.omens', 'Raven');
  await keep(phone, 'my.inns', 'Plough');
  await inTurn(laptop, phone, laptop);
  for (const one of [laptop, phone]) expect(await rowsOf(one)).toEqual({ 'my.inns': 'Plough', 'my.omens': 'Raven' });
});

test('a table that both have edited is kept in both wordings', async () => {
  const { laptop, phone } = await withOmens();
  await keep(laptop, 'my.omens', 'Raven');
  await keep(phone, 'my.omens', 'Rook');
  await inTurn(laptop, phone, laptop);
  for (const one of [laptop, phone])
    expect(await rowsOf(one)).toEqual({ 'my.omens': 'Rook', 'my.omens-restored': 'Raven' });
});

test('the table that stands in for a built-in one changes on both', async () => {
  const { laptop, phone } = await withOmens();
  await keep(laptop, 'my.inns', 'Plough');
  for (const id of ['my.omens', 'my.inns']) {
    await laptop.write((all) => setReplaced(all, id, 'fortune/boon'));
    await inTurn(laptop, phone);
    expect((await phone.tables()).flatMap((table) => (table.replaces ? table.id : []))).toEqual([id]);
  }
});

test('Erase takes a table from the older copies and the other device, whatever else that has changed', async () => {
  const { computer, laptop, phone } = await withOmens();
  await keep(phone, 'my.inns', 'Plough');
  await laptop.write((all) => deleteTable(all, 'my.omens').then(() => eraseTable(all, 'my.omens')));
  await inTurn(laptop, phone, laptop);
  expect(Object.values(computer.files()).join()).not.toContain('Crow');
  for (const one of [laptop, phone]) expect(await rowsOf(one)).toEqual({ 'my.inns': 'Plough' });
});

test('a table that the folder has lost is not taken to be erased', async () => {
  const { computer, laptop, phone } = await withOmens();
  await keep(laptop, 'my.inns', 'Plough');
  await laptop.exchange();
  rmSync(computer.root, { recursive: true });
  await keep(phone, 'my.winds', 'Gale');
  await inTurn(phone, laptop, phone);
  expect(await rowsOf(phone)).toEqual({ 'my.inns': 'Plough', 'my.omens': 'Crow', 'my.winds': 'Gale' });
});
