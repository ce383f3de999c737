import { expect, test } from 'vitest';
import { GAMES, PHONE, players, soon, stepsOn } from './player.ts';

const visit = players();
const MAIN = '.next .main';

/** Presses the main button, and waits until the step is saved and drawn. */
async function next(tab) {
  await tab.page.$eval(MAIN, (button) => button.click());
  await tab.saved();
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
}

const spot = (tab) => tab.page.$eval(MAIN, (button) => JSON.stringify(button.getBoundingClientRect()));

/** The controls that the main button's bar lies over once they have the focus, and the footer if it is never clear. */
const covered = (tab) =>
  tab.page.evaluate(() => {
    const bar = [...document.querySelectorAll('.next, .onward')].find(
      (one) => getComputedStyle(one).position === 'fixed',
    );
    function isUnder(element) {
      const [box, over] = [element.getBoundingClientRect(), bar.getBoundingClientRect()];
      return box.bottom > over.top + 1 && box.right > over.left + 1;
    }
    const controls = [...document.querySelectorAll('#screen :is(button, summary, select)')].filter((control) => {
      control.focus();
      return document.activeElement === control && !bar.contains(control) && isUnder(control);
    });
    scrollTo(0, document.documentElement.scrollHeight);
    return [...controls, ...[document.querySelector('body > footer p')].filter(isUnder)].map((one) => one.textContent);
  });

const VIEWPORTS = [
  ['upright', PHONE],
  ['on its side', { ...PHONE, width: 740, height: 360 }],
  ['at 200% zoom', { width: 180, height: 370 }],
];

test.each(VIEWPORTS)(
  'on a phone %s, the main button keeps one spot on every screen and covers nothing',
  async (_, viewport) => {
    const tab = await visit('/play/villain/', { seed: 2, viewport });
    const first = await spot(tab);
    for (const name of GAMES) {
      await tab.go(`/play/${name}/`);
      for (let step = 0; step < stepsOn(name, 4); step++) {
        await next(tab);
        expect([name, await spot(tab)]).toEqual([name, first]);
      }
      expect([name, await covered(tab), await spot(tab), await tab.scrollsSideways()]).toEqual([
        name,
        [],
        first,
        false,
      ]);
    }
  },
);

test.each(VIEWPORTS)('on a phone %s, the main button stays put when the fonts arrive', async (_, viewport) => {
  const tab = await visit('/play/villain/', { viewport });
  const withFonts = await spot(tab);
  await tab.page.addStyleTag({
    content: ":root { --serif: 'Serif fallback', serif; --sans: 'Sans fallback', sans-serif }",
  });
  expect(await spot(tab)).toBe(withFonts);
  expect(await tab.page.$eval('.onward > button', (undo) => undo.scrollWidth - undo.clientWidth)).toBe(0);
});

test.each(VIEWPORTS)('on a phone %s, the tray’s labels are whole words', async (_, viewport) => {
  const tab = await visit('/play/villain/', { viewport });
  const lines = await tab.page.$$eval('.tools button', (buttons) =>
    buttons.map((button) => {
      const label = new Range();
      label.selectNodeContents(button);
      return label.getClientRects().length;
    }),
  );
  expect(lines).toEqual([1, 1, 1, 1, 1]);
});

test.each(VIEWPORTS)('on a phone %s, a long label fits the main button', async (_, viewport) => {
  const tab = await visit('/play/6d12/', { viewport });
  expect(await tab.text(MAIN)).toBe('Throw: standard room');
  expect(await tab.page.$eval(MAIN, (button) => button.scrollHeight - button.clientHeight)).toBe(0);
});

test.each(VIEWPORTS)('on a phone %s, the masthead has room for its die', async (_, viewport) => {
  const tab = await visit('/play/villain/', { viewport });
  const rightOf = (selector) => tab.page.$eval(selector, (one) => one.getBoundingClientRect().right);
  expect(await rightOf('.brand .icon')).toBeLessThanOrEqual(await rightOf('.brand'));
});

/** Serves the tables as a player has edited them, in the way that `localStorage.edit` names. */
function edited() {
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const parcel = await json.call(this);
    if (!parcel.tables) return parcel;
    if (localStorage.edit === 'no tags') for (const { rows } of parcel.tables) for (const row of rows) delete row.tags;
    else parcel.tables = parcel.tables.filter(({ id }) => id !== localStorage.edit);
    return parcel;
  };
}

const edit = (tab, how) => tab.page.evaluate((words) => localStorage.setItem('edit', words), how);

test('a screen leads to its own sheets on the print page', async () => {
  const tab = await visit('/play/battlemap/');
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Sheets')]);
  expect(await tab.text(':target')).toBe('Battlemap Crawl');
  expect(await tab.count(':target + ul a[href$="/packs/battlemap.pdf"]')).toBe(2);
});

test('every saved game plays on after its tables lose their tags', async () => {
  const tab = await visit('/play/villain/', { seed: 4, before: edited });
  for (const name of GAMES) {
    for (const how of ['', 'no tags']) {
      await edit(tab, how);
      await tab.go(`/play/${name}/`);
      for (let step = 0; step < stepsOn(name, how ? 7 : 3, 1); step++) await next(tab);
      expect([name, await tab.text('.stuck, #tray [role=alert]')]).toEqual([name, '']);
    }
  }
});

test('a game that cannot be drawn is set aside, and opens again once its table is back', async () => {
  const tab = await visit('/play/castle/', { seed: 5, before: edited });
  await next(tab);
  await next(tab);
  const rooms = await tab.text('.rooms li');
  await edit(tab, 'castle/rooms-per-level');
  await tab.go('/play/castle/');
  expect(await tab.text('#screen')).toContain('There is no table "castle/rooms-per-level"');
  await tab.tap('Set it aside');
  await tab.saved();
  await edit(tab, '');
  await tab.go('/play/castle/');
  await tab.tap('Open Game set aside');
  await soon(() => tab.text('.rooms li')).toBe(rooms);
});

test('a hero named on one screen has that name on the others and in the journal', async () => {
  const tab = await visit('/play/battlemap/');
  await tab.page.type('::-p-aria([name="Name of hero 1"][role="textbox"])', 'Wren\n');
  await tab.saved();
  await tab.go('/play/realm/');
  await tab.tap('Begin day 1');
  await soon(() => tab.text('.outcome')).toMatch(/Fate: Wren[^]*Fate: Hero 2/);
  await tab.go('/journal/');
  await soon(() => tab.text('[data-fold=Party] summary')).toContain('Wren');
});

test.each([
  ['6d12', []],
  ['realm', [10, 1]],
])('a fight on %s opens in Combat, though a clue was rolled after it', async (name, terrain) => {
  const tab = await visit(`/play/${name}/`, { seed: 1 });
  if (name === 'realm') await next(tab);
  await tab.useRealDice();
  await tab.click(MAIN);
  await tab.throws(...terrain, 12, 12, 1, 1, 1, 1);
  await tab.tap('Roll the rest for me');
  await soon(() => tab.text('.six .triggered span')).toBe('Monsters\nClues');
  const [, hp] = /(\d+) HP/.exec(await tab.text('.outcome'));
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Run this fight')]);
  await soon(() => tab.text('.foes')).toContain(`${hp}/${hp}`);
});
