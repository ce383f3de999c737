import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../src/library/files.ts';
import { rollbook } from '../command.ts';
import { folderWith, linkPackages, writeFiles } from '../support.ts';
import { copyOfSite, rollsAs, saved, searchFinds } from './hosting-support.ts';
import { BASE, players, soon } from './player.ts';
import { ask, eventually, started } from './server-commands.ts';

const visit = players();

const table = (rows) => ({ 'tables/épée.yaml': `dice: d4\nrows:\n  ${rows}\n` });
const page = (words) => ({ 'content/arms/index.mdx': `---\ntitle: Arms\n---\n\n${words}\n` });
const sheet = { 'content/sheets/rack.mdx': '---\ntitle: Rack\nsystem: arms\n---\n\n<Table id="épée" />\n' };
const project = (files = {}) =>
  folderWith({ 'rollbook.yaml': 'systems: []', ...table('1-4: Rusty'), ...page('Oil it.'), ...sheet, ...files });
const dev = (dir, ...flags) => started('dev', '--dir', dir, '--port', '0', '--base', BASE, ...flags);
const picture = (background) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .withExif({ IFD0: { Artist: 'Not for players' } })
    .png()
    .toBuffer();
/** Reads nothing while the page is reloading. */
const shown = (tab, selector = 'main') => eventually(() => tab.text(selector).catch(() => ''));

test('dev drops the saved site, shows problems from the start, and keeps the last good site through more', async () => {
  const dir = project(table('1-3: Rusty'));
  copyOfSite(BASE, join(dir, 'dist'));
  const before = await started('serve', '--dir', dir, '--port', '0');
  const tab = await visit('/', { root: before.root });
  await saved(tab);
  await before.stop();

  const server = await started('dev', '--dir', dir, '--port', String(before.port), '--base', BASE);
  await tab.page.goto(`${server.root}tables/épée/`);
  await soon(() =>
    tab.page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.scope),
  ).toBeUndefined();
  expect((await tab.page.reload()).fromServiceWorker()).toBe(false);
  expect(await tab.text('[role=alert]')).toMatch(/épée\.yaml:\d: .*4/);

  writeFiles(dir, table('1-4: Gleaming'));
  await shown(tab).toContain('Gleaming');

  server.said = '';
  writeFiles(dir, table('1-4: "<b>{roll nowhere}"\n  <i>: Notched'));
  await shown(tab, 'details [role=alert]').toMatch(/épée\.yaml:4: .*<i>/);
  expect(server.said).toContain('épée.yaml:4');
  expect(await tab.text('main')).toContain('Gleaming');
  expect((await ask(server, `${BASE}pdf/a4/rack.pdf`)).text).toContain('épée.yaml:4');

  writeFiles(dir, table('1-4: Notched'));
  await shown(tab).toContain('Notched');
  expect(await tab.count('details [role=alert]')).toBe(0);
  await tab.go('/tables/épée/');
  await rollsAs(tab, 2, 'Notched');
});

test('dev follows pages, titles, pictures, settings, and files that come and go', async () => {
  const dir = project({ ...page('See [](table:épée). ![Map](map.png)'), 'content/arms/map.png': await picture('red') });
  const server = await dev(dir);
  const tab = await visit('/rules/arms/', { root: server.root });
  const colour = async () => {
    const bytes = await (await fetch(await tab.page.$eval('main img', ({ src }) => src))).arrayBuffer();
    expect(Buffer.from(bytes).includes('Not for players')).toBe(false);
    return [...(await sharp(bytes).raw().toBuffer()).subarray(0, 3)];
  };
  expect(await colour()).toEqual([255, 0, 0]);

  writeFiles(dir, { 'content/arms/map.png': await picture('blue') });
  await eventually(colour).toEqual([0, 0, 255]);
  writeFiles(dir, { 'tables/épée.yaml': 'title: Duelling Swords\nrows: [Rusty]' });
  await shown(tab).toContain('See Duelling Swords.');
  // As editors save: beside the file, and then over it.
  writeFiles(dir, { 'content/arms/.draft': '---\ntitle: Arms\n---\n\nWhet it.' });
  renameSync(join(dir, 'content/arms/.draft'), join(dir, 'content/arms/index.mdx'));
  await shown(tab).toContain('Whet it.');
  writeFiles(dir, { 'rollbook.yaml': 'title: Armoury\nsystems: []' });
  await shown(tab, '.brand').toBe('Armoury');

  const status = async (route) => (await ask(server, BASE + route)).status;
  writeFiles(dir, {
    'tables/new/axe.csv': 'd4,Axe\n1-4,Bearded',
    'content/arms/axes.md': '---\ntitle: Axes\n---\nChop.',
  });
  await eventually(() => Promise.all(['tables/new/axe/', 'rules/arms/axes/'].map(status))).toEqual([200, 200]);
  rmSync(join(dir, 'tables/new'), { recursive: true });
  await eventually(() => status('tables/new/axe/')).toBe(404);

  writeFiles(dir, { 'rollbook.yaml': 'systems: [grove]' });
  await eventually(() => status('play/grove/')).toBe(200);
  expect(readdirSync(dir).toSorted()).toEqual(['.rollbook-cache', 'content', 'rollbook.yaml', 'tables']);
});

test('in an Astro project, whose files Vite gives to localhost, dev withholds the copies and their key', async () => {
  const kept = ['campaigns/notes.txt', 'campaigns/key/key.txt', 'campaigns/campaign-a/000001-2030-01-01.json'];
  const config = `import rollbook from 'rollbook';\nexport default { integrations: [rollbook()] };`;
  const dir = project({ ...Object.fromEntries(kept.map((name) => [name, '"Private"'])), 'astro.config.mjs': config });
  linkPackages(dir);
  const server = await dev(dir);
  const answers = await Promise.all(kept.map((name) => ask(server, encodeURI(`/@fs${dir}/${name}`))));
  expect(answers.map(({ text }) => text.includes('Private'))).toEqual([true, false, false]);
});

test('in dev, search and the PDFs have the latest edit', async () => {
  const dir = project({ 'tables/fortune/boon.yaml': 'rows: [A whetstone, A scabbard]' });
  const server = await dev(dir);
  const tab = await visit('/', { root: server.root });
  async function printed(name) {
    const response = await fetch(`${server.root}pdf/a4/${name}.pdf`);
    expect(response.headers.get('Content-Type')).toBe('application/pdf');
    const bytes = Buffer.from(await response.arrayBuffer());
    return (await extractText(new Uint8Array(bytes), { mergePages: true })).text;
  }
  await searchFinds(tab, 'rusty', '/tables/épée/');
  expect(await printed('rack')).toMatch(/Rack[^]*Rusty/i);

  writeFiles(dir, { ...table('1-4: Gleaming'), ...page('Scour it with sand.') });
  await eventually(async () => (await ask(server, `${BASE}rules/arms/`)).text).toContain('Scour');
  const later = await visit('/', { root: server.root });
  await searchFinds(later, 'scour', '/rules/arms/');
  const names = ['rack', 'packs/arms', 'book'];
  for (const text of await Promise.all(names.map(printed))) expect(text).toContain('Gleaming');
  expect(await printed('booklets/arms')).toContain('Scour it with sand.');
  expect(await printed('cards/boons')).toMatch(/Sheet 1 of 1[^]*whetstone/);
  expect((await ask(server, `${BASE}pdf/a4/nothing.pdf`)).status).toBe(404);
});

test.each([
  ['no config', {}],
  [
    'an Astro config',
    {
      'astro.config.mjs': `import rollbook from ${JSON.stringify(join(PACKAGE_ROOT, 'index.js'))};
        export default { integrations: [rollbook()], vite: { server: { fs: { strict: false } } } }; // Not for players`,
    },
  ],
])('with --host, a folder with %s serves the site and nothing else', async (kind, config) => {
  const secret = 'Not for players';
  const hidden = {
    '.env': `KEY=${secret}`,
    '.git/config': secret,
    'notes.md': secret,
    'notes.txt': secret,
    'plot.json': JSON.stringify({ secret }),
    'plot.ts': `export default '${secret}';`,
    'plot.css': `a::after { content: '${secret}' }`,
    'plot.svg': `<svg xmlns="http://www.w3.org/2000/svg"><text>${secret}</text></svg>`,
    'plot/index.js': `export default '${secret}';`,
    'public/.draft.txt': secret,
    'public/map.txt~': secret,
    'content/arms/map.png': await picture('red'),
    'content/arms/index.mdx': `---\ntitle: Arms\n---\n\n{/* ${secret} */}\n\n![Map](map.png)`,
    'tables/inn.yaml': `# ${secret}\nrows: [Full, Empty]`,
    'rollbook.yaml': `# ${secret}\nsystems: [grove]`,
    ...config,
  };
  const dir = project({ ...hidden, 'public/map.txt': 'For players' });
  if (kind !== 'no config') linkPackages(dir);
  const server = await dev(dir, '--host');

  const tab = await visit('/', { root: server.root });
  const refused = [];
  tab.page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  for (const route of ['/rules/arms/', '/play/grove/', '/my-tables/', '/tables/inn/']) await tab.go(route);
  await rollsAs(tab, 1, 'Full');
  await searchFinds(tab, 'empty', '/tables/inn/');
  expect(refused).toEqual([]);
  expect((await ask(server, `${BASE}map.txt`)).text).toBe('For players');

  const places = ['/', BASE, `${dir}/`, `/@fs${dir}/`, `/@id/${dir}/`, `${BASE}@fs${dir}/`, `/src/..${dir}/`];
  const names = [...Object.keys(hidden), '.draft.txt', 'map.txt~', 'plot', 'plot/'];
  const queries = [
    '',
    '?raw',
    '?import',
    '?import&raw',
    '?inline',
    '?x=/astro/runtime/client/a.js',
    '.rollbook.mdx',
    '.rollbook.mdx?import',
  ];
  const addresses = [
    ...places.flatMap((place) => names.flatMap((name) => queries.map((query) => encodeURI(place + name) + query))),
    ...names.map((name) => `${BASE}_image?href=${encodeURIComponent(`/@fs${dir}/${name}`)}&f=svg`),
    ...['package.json', 'src/library/files.ts', 'src/site/data.ts'].map((name) => `/@fs${PACKAGE_ROOT}/${name}`),
    '/@id/virtual:rollbook/project',
    '/@id/__x00__virtual:rollbook/pages',
    '/node_modules/.astro/rollbook/dev.json',
    '/__open-in-editor',
  ];
  const served = [];
  for (const address of addresses) {
    const { status, text } = await ask(server, address);
    if (status !== 404 || text.includes(secret)) served.push(`${status} ${address}`);
  }
  expect(served).toEqual([]);
});

test('dev does not move to another port when its own is taken', async () => {
  const { port } = await started('serve', '--out', copyOfSite(), '--port', '0');
  expect(rollbook(['dev', '--dir', project(), '--port', String(port)]).stderr).toContain('another with --port');
});
