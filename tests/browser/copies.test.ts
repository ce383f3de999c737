// Campaigns under `rollbook serve`. Linux has loopback addresses to spare, which stand in for those of a network.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { front, journal, note, savedTexts, stored, unfold } from '../campaign/keeper.ts';
import { contentsOf, preloading } from '../cli/disk.ts';
import { folderWith } from '../support.ts';
import { hosted } from './hosting-support.ts';
import { BASE, next, players, soon } from './player.ts';
import { startedWith } from './server-commands.ts';

const visit = players({ notices: true });
const before = 'delete Navigator.prototype.serviceWorker';

/** While a file named "full" or "fatal" exists, the server writes half of a copy and then fails or dies. */
const faulty = (dir) =>
  preloading(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const [real, dir] = [fs.writeFileSync, ${JSON.stringify(dir)}];
    fs.writeFileSync = (path, text, ...rest) => {
      const fault = String(path).startsWith(dir) && ['full', 'fatal'].find((name) => fs.existsSync(dir + '/' + name));
      real(path, fault ? text.slice(0, text.length / 2) : text, ...rest);
      if (fault === 'fatal') process.kill(process.pid, 'SIGKILL');
      if (fault) throw Object.assign(new Error('Full'), { code: 'ENOSPC', syscall: 'write' });
    };
    syncBuiltinESMExports();`);

async function computer(dir = folderWith(), port = 0) {
  const words = ['serve', '--dir', dir, '--out', inject('site'), '--port', String(port), '--host'];
  const server = await startedWith(faulty(dir), ...words);
  const files = () => contentsOf(join(dir, 'campaigns'));
  const key = files()['key/key.txt'].trim();
  const rootAt = (address) => `http://${address}:${server.port}${BASE}`;
  return Object.assign(server, {
    dir,
    key,
    rootAt,
    files,
    notes: () => Object.values(files()).flatMap((text) => text.match(/(?<="text":")\w+(?=")/g) ?? []),
    unfinished: () => Object.keys(files()).filter((name) => name.endsWith('.part')),
    own: (route = '/journal/') => visit(route, { root: server.root, before }),
    async phone(address = '127.0.0.2', route = '/journal/') {
      return (await visit(`/?key=${key}`, { root: rootAt(address), before })).go(route);
    },
  });
}

const status = (tab) => tab.page.$eval('footer [data-copying]', ({ dataset }) => dataset.copying).catch(String);

async function noted(server, tab, text) {
  await note(tab, text);
  await soon(server.notes).toContain(text);
  await soon(server.unfinished).toEqual([]);
}

/** As Safari does. A cookie from the server outlives that. */
async function wipe({ page }) {
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage,cache_storage' });
}

describe.runIf(process.platform === 'linux')('under rollbook serve', () => {
  test('a phone whose storage is wiped gets its game, journal and table back by itself', async () => {
    const server = await computer();
    const tab = await server.phone('127.0.0.2', '/my-tables/');
    await (await tab.page.waitForSelector('#pasted')).type('title: Omens\nrows: [Zebrine crow]');
    await tab.tap('Keep this table');
    await tab.page.waitForSelector('.kept b');
    await next(await tab.go('/play/cavern/'), 3);
    const [map, texts] = [await tab.text('.map-window'), await savedTexts(tab)];
    await noted(server, await tab.go('/journal/'), 'Ash');
    expect(await tab.text('footer')).toMatch(/Last copied to the computer at \d/);

    await wipe(tab);
    await tab.go('/play/cavern/');
    await soon(() => savedTexts(tab)).toEqual([...texts, 'Ash']);
    await soon(() => tab.text('.map-window')).toBe(map);
    await tab.go('/my-tables/');
    await soon(() => tab.text('.kept b')).toBe('Omens');
  });

  test('a campaign follows the computer to a new address and port, with the same key', async () => {
    const old = await computer();
    await noted(old, await old.phone(), 'Ash');
    await old.stop();
    const moved = await computer(old.dir);
    expect(moved.key).toBe(old.key);
    const tab = await moved.phone('127.0.0.3');
    await soon(() => journal(tab)).toEqual(['Ash']);
  });

  test('two devices take turns, then play at once with the computer off, and lose nothing', async () => {
    const server = await computer();
    const [laptop, phone] = [await server.own(), await server.phone()];
    await noted(server, laptop, 'Ash');
    await soon(async () => journal(await front(phone))).toEqual(['Ash']);
    await noted(server, phone, 'Bone');
    await soon(async () => journal(await front(laptop))).toEqual(['Bone', 'Ash']);

    await server.stop();
    await note(laptop, 'Coin');
    await note(phone, 'Dye');
    await soon(() => phone.text('footer')).toMatch(/Last copied to the computer at .* It is not answering/);
    await computer(server.dir, server.port);
    for (const tab of [laptop, phone]) {
      await front(tab);
      await soon(async () => (await savedTexts(tab)).toSorted().join(' ')).toBe('Ash Ash Bone Bone Coin Dye');
      await soon(() => tab.text('.notice p')).toMatch(/both are kept|“My campaign \(2\)” came from the computer/);
    }
    expect([await journal(laptop), await journal(phone)]).toEqual([
      ['Coin', 'Bone', 'Ash'],
      ['Dye', 'Bone', 'Ash'],
    ]);
    await phone.tap('See your campaigns');
    await soon(() => phone.text('[data-fold=Campaigns][open] li > span')).toBe('My campaign\nMy campaign (2)');
  });

  test('a server that is killed mid-write keeps the copy before, and then gets the rest', async () => {
    const server = await computer();
    const tab = await server.own();
    await noted(server, tab, 'Ash');
    writeFileSync(join(server.dir, 'fatal'), '');
    await note(tab, 'Bone');
    await server.ended;
    rmSync(join(server.dir, 'fatal'));
    expect(server.unfinished()).toHaveLength(1);

    const elsewhere = await computer(server.dir);
    const empty = await elsewhere.own();
    await soon(() => journal(empty)).toEqual(['Ash']);
    await front(tab);
    await computer(server.dir, server.port);
    await soon(async () => journal(await front(empty))).toEqual(['Bone', 'Ash']);
    await soon(server.unfinished).toEqual([]);
  });

  test('with the computer’s disk full, play goes on, the page says so, and the old copy stands', async () => {
    const server = await computer();
    const tab = await server.own();
    await noted(server, tab, 'Ash');
    const files = server.files();
    writeFileSync(join(server.dir, 'full'), '');
    await note(tab, 'Bone');
    await soon(() => tab.text('.notice p')).toMatch(/saved here, but not copied.*disk that is full/);
    await soon(server.files).toEqual(files);
    rmSync(join(server.dir, 'full'));
    await tab.tap('Try again');
    await soon(server.notes).toContain('Bone');
    await soon(() => tab.count('.notice')).toBe(0);
  });

  test('Erase reaches the copies', async () => {
    const server = await computer();
    const tab = await server.own();
    for (const text of ['Ash', 'Bone']) await noted(server, tab, text);
    await unfold(tab, 'Campaigns');
    for (const name of ['Delete My campaign', 'Erase My campaign', 'Erase for good']) await tab.tap(name);
    await soon(server.notes).toEqual([]);
  });

  test('a device with no key plays, and neither gets nor gives a campaign until the link is pasted', async () => {
    const server = await computer();
    await noted(server, await server.own(), 'Ash');
    const tab = await visit('/journal/', { root: server.rootAt('127.0.0.2'), before });
    await note(tab, 'Bone');
    await soon(() => status(tab)).toBe('no key');
    expect(await savedTexts(tab)).toEqual(['Bone']);
    expect(server.notes()).not.toContain('Bone');
    await unfold(tab, 'Backup');
    await tab.page.type('[aria-label="The computer’s link"]', `${server.rootAt('127.0.0.2')}?key=${server.key}\n`);
    await soon(server.notes).toContain('Bone');
    expect(tab.page.url()).toBe(server.rootAt('127.0.0.2'));
  });

  test('another origin’s page can neither read nor write, through either browser, nor by a frame', async () => {
    const server = await computer();
    const [laptop, phone] = [await server.own(), await server.phone()];
    await noted(server, laptop, 'Ash');
    const [name, copy] = Object.entries(server.files()).find(([file]) => file.endsWith('.json'));
    const other = await hosted(folderWith({ 'index.html': 'Elsewhere' }), { host: '0.0.0.0' });
    for (const [tab, address] of [
      [laptop, '127.0.0.1'],
      [phone, '127.0.0.2'],
    ]) {
      const { page } = await front(tab);
      const statuses = [];
      await page.goto(`http://${address}:${other.port}${BASE}`);
      page.on('response', (response) => response.url().includes('.copies') && statuses.push(response.status()));
      const read = await page.evaluate(
        async (root, id, body) => {
          await fetch(`${root}.copies/write/planted`, {
            method: 'POST',
            mode: 'no-cors',
            credentials: 'include',
            body,
          });
          const frame = document.body.appendChild(Object.assign(document.createElement('iframe'), { src: root }));
          await new Promise((loaded) => frame.addEventListener('load', loaded));
          return fetch(`${root}.copies/read/${id}`, { method: 'POST', credentials: 'include' }).then(
            () => 'read',
            () => 'refused',
          );
        },
        server.rootAt(address),
        /campaign-(\w+)/.exec(name)[1],
        copy,
      );
      await page.frames()[1].waitForSelector('html[data-ready]');
      expect([read, ...new Set(statuses)]).toEqual(['refused', 403]);
    }
    expect(readdirSync(join(server.dir, 'campaigns'))).toEqual([name.split('/')[0], 'key']);
  });

  test('a link that begins a game works from the home page, and not from elsewhere', async () => {
    const tab = await (await computer()).own('/play/adventure/#new');
    await tab.page.waitForNetworkIdle();
    expect(await savedTexts(tab)).toEqual([]);
    await (await tab.go('/')).tap('New adventure');
    await soon(() => tab.text('.next .main').catch(String)).toBe('Take it on');
  });

  test('a page that reaches the computer by another name gets nothing', async () => {
    const server = await computer();
    await noted(server, await server.own(), 'Ash');
    // Chromium sends every name under localhost to this computer, as a rebound name would be sent.
    const tab = await visit(`/?key=${server.key}`, { root: server.rootAt('rebound.localhost'), before });
    await soon(() => status(tab)).toBe('no key');
    expect(await stored(tab, 'campaigns')).toEqual([]);
  });
});
