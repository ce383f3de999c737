import { expect, test } from 'vitest';
import { downloaded, stored } from '../campaign/keeper.ts';
import { next, players, soon } from './player.ts';

const visit = players();
const MAIN = '.next .main';

const screenOf = (tab) => new URL(tab.page.url()).pathname.split('/')[3];

/** Taps something that leads to another screen, and reloads there. */
async function travel(tab, selector, screen) {
  await Promise.all([tab.page.waitForNavigation(), tab.reach(selector)]);
  await tab.page.waitForSelector(MAIN);
  await tab.saved();
  const label = await tab.text(MAIN);
  await tab.go(`/play/${screenOf(tab)}/`);
  expect([screenOf(tab), await tab.text(MAIN), await tab.scrollsSideways()]).toEqual([screen, label, false]);
}

const named = (name) => `::-p-aria([name="${name}"])`;

async function playUntil(tab, label) {
  for (let steps = 0; !label.test(await tab.text(MAIN)); steps++) {
    expect(steps).toBeLessThan(60);
    await next(tab);
  }
}

async function write(tab, part, words) {
  await tab.reach(named(`Write: ${part}`));
  await tab.page.locator(named(`Your own: ${part}`)).fill(words);
  await tab.page.keyboard.press('Enter');
  await soon(() => tab.text('.card')).toContain(words);
}

test('an adventure is played from the home page to the villain’s defeat, with a reload at each stage', async () => {
  const tab = await visit('/', { seed: 4 });
  await Promise.all([tab.page.waitForNavigation(), tab.tap('New adventure')]);
  await soon(() => tab.text(MAIN)).toBe('Take it on');
  await write(tab, 'Villain', 'Mab, the Grey');
  await write(tab, 'Settlement', 'Ottergate');
  const goal = await tab.text('.part.goal .result');
  expect(goal).toContain('Mab');
  await tab.saved();
  // The link does not begin another on a reload.
  await tab.page.reload();
  await soon(() => tab.text('.part.goal .result')).toBe(goal);

  await next(tab);
  await travel(tab, named('Walk Ottergate'), 'settlement');
  await tab.reach('.district summary');
  await tab.reach('.district[open] .shop summary');
  await tab.reach('.shop[open] .actions button');
  await tab.reach('.shop[open] .stock li button');
  await soon(() => tab.text('.stock [role=status]')).toMatch(/^Hero 1 buys .* for \d+ [csg]p\./);
  await tab.tap('Sleep until dawn');
  await soon(() => tab.text('.whereabouts span')).toBe('Ottergate, day 2');
  await travel(tab, named('Leave for Adventure'), 'adventure');

  await travel(tab, MAIN, 'realm');
  expect(await tab.text('.status')).toMatch(/^Day2/);
  await playUntil(tab, /^Arrive at/);
  await travel(tab, MAIN, 'adventure');
  expect(await tab.text('.outcome')).toMatch(/A sign of Mab[^]*Mab’s (motivation|flaw)/);

  await tab.reach('[data-fold^="Choose the stat block"] summary');
  await tab.page.select('::-p-aria([name="Lair"][role="combobox"])', '0');
  await tab.saved();
  await playUntil(tab, /^Enter /);
  await travel(tab, MAIN, 'dungeon');
  expect(await tab.text('.guide span')).toMatch(/^\d rooms to go · \d of 5 clues$/);
  await playUntil(tab, /^Face Mab/);
  await travel(tab, MAIN, 'adventure');
  await playUntil(tab, /^Fight Mab/);
  await travel(tab, MAIN, 'combat');
  expect(await tab.text('.foes')).toMatch(/^Mab/);

  while (await tab.count('.foes li:not(.down)')) {
    const before = await tab.text('.foes');
    await tab.reach('.foes li:not(.down) button');
    await tab.tap('Kill');
    await soon(() => tab.text('.foes')).not.toBe(before);
  }
  await soon(() => tab.text(MAIN)).toBe('Finish the adventure');
  await travel(tab, MAIN, 'adventure');
  expect(await tab.text('#screen')).toMatch(/Won[^]*Mab is beaten[^]*pays[^]*A loose end/);

  await tab.go('/');
  await soon(() => tab.text('.continue h2')).toMatch(/^The end of /);
  await soon(() => tab.count('.continue li')).toBe(1);
  const story = await downloaded(await tab.go('/journal/'), 'Export as Markdown');
  expect(story).toMatch(/### Ottergate[^]*### The road to[^]*### Face to face with Mab[^]*\*\*Fight:\*\* You beat Mab/);
  expect((await stored(tab, 'journal')).filter(({ pin }) => pin).map(({ title }) => title)).toEqual(
    'Person Place Thread Thread Place Thread'.split(' '),
  );
});

test('a cave on the road is entered and left, and is as it was on the way back', async () => {
  const tab = await visit('/play/realm/', { seed: 1 });
  await next(tab, 2);
  await tab.saved();
  const [campaign] = await stored(tab, 'campaigns');
  campaign.state['play/realm'].game.land.hexes[0].finds = [{ kind: 'cave', label: 'Cave', day: 1 }];
  await stored(tab, 'campaigns', [campaign]);
  await travel(await tab.go('/play/realm/'), named('Enter: cave'), 'cavern');
  await next(tab, 2);
  const [here, label] = [await tab.text('.map .here'), await tab.text(MAIN)];
  await travel(tab, named('Leave for Realm Crawl'), 'realm');

  // Another cavern takes its screen in the meantime.
  await (await tab.go('/play/cavern/')).reach(named('Another cavern'));
  await soon(() => tab.count('.whereabouts')).toBe(0);
  await tab.saved();
  await travel(await tab.go('/play/realm/'), named('Enter: cave'), 'cavern');
  expect([await tab.text('.map .here'), await tab.text(MAIN)]).toEqual([here, label]);
  await tab.go('/');
  await soon(() => tab.text('.continue .main')).toBe('Continue: Cave in hex 1');
});
