import { expect, inject, test } from 'vitest';
import { hosted } from './hosting-support.ts';
import { noWorker, players, soon } from './player.ts';

const visit = players();

test('a quest is set up before the tables for play arrive, and begins once when they do', async () => {
  const host = { stalled: [], mended: false };
  const intercept = (request, response) =>
    !host.mended && request.url.includes('/data/fights.json')
      ? host.stalled.push(response)
      : noWorker(request, response);
  const server = await hosted(inject('site'), { intercept });
  const tab = await visit('/play/battlemap/', { root: server.url });
  await soon(() => tab.count('.kind option[value=tarrasque]')).toBe(3);
  await tab.page.select('.kind select', 'tarrasque');
  await soon(() => tab.text('.kind label span')).toContain('Minion, CR 30');
  await tab.tap('Begin the quest');
  await tab.tap('Begin the quest');
  await soon(() => host.stalled.length).toBe(1);
  expect(await tab.count('.status')).toBe(0);

  host.mended = true;
  host.stalled[0].writeHead(307, { Location: `${server.url}data/fights.json` }).end();
  await tab.page.waitForSelector('.status');
  expect(await tab.count('#summary[hidden]')).toBe(1);
  await tab.tap('Undo Begin the quest');
  await soon(() => tab.text('.next .main')).toBe('Begin the quest');
});

test('a first visit preloads no font but still gets them, and the next page preloads them', async () => {
  const tab = await visit('/credits/');
  const loaded = () =>
    tab.page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    );
  await soon(loaded).toContain('Alegreya');
  expect(await tab.count('link[as=font]')).toBe(0);
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Rules')]);
  expect(await tab.count('link[as=font]')).toBe(4);
});

test('the server compresses pages and tables for a browser that accepts it', async () => {
  const { url } = await hosted(inject('site'));
  for (const path of ['', 'data/fights.json']) {
    const { headers } = await fetch(url + path, { headers: { 'Accept-Encoding': 'gzip' } });
    expect(headers.get('Content-Encoding')).toBe('gzip');
  }
});
