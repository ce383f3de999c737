// A static host has nowhere to copy to, so the page offers backups, and on an iPhone the Home Screen.
import { expect, test } from 'vitest';
import { BUDGET, scriptFetchedBy } from '../../scripts/bench/page-script.ts';
import { downloaded, note, savedTexts, stored } from '../campaign/keeper.ts';
import { players, soon } from './player.ts';

const visit = players({ notices: true });
const CLUES = '/tables/own/clues/';

/** The page, after this many more entries. */
async function played(tab, count) {
  const from = (await stored(tab, 'journal')).length + 1;
  const entry = (_, at) => ({ campaign: 'first', number: from + at, time: 1, title: 'Note', text: 'Old' });
  await stored(tab, 'journal', Array.from({ length: count - 1 }, entry));
  await (await tab.go(CLUES)).click('[data-take="0"]');
  await soon(() => savedTexts(tab)).toHaveLength(from - 1 + count);
  return tab;
}

/** The offer, once the page has had time to count. */
async function offerOn(tab) {
  await tab.page.waitForNetworkIdle({ idleTime: 2500 });
  return tab.text('.notice p');
}

test('a backup is offered after sixty entries, takes one tap, and is not offered again at once', async () => {
  const tab = await played(await visit(CLUES), 59);
  expect(await offerOn(tab)).toBe('');
  expect((await scriptFetchedBy(tab.page)).bytes).toBeLessThan(BUDGET + 2000);
  await tab.click('[data-take="1"]');
  await soon(() => tab.text('.notice p')).toBe('Your latest play is only in this browser.');
  expect(JSON.parse(await downloaded(tab, 'Back up now')).campaigns[0].journal).toHaveLength(60);
  await soon(() => tab.count('.notice')).toBe(0);
  expect(await offerOn(await tab.go(CLUES))).toBe('');
});

function withShareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.tries = (window.tries ?? 0) + 1;
    if (window.tries === 1) throw new DOMException('', 'AbortError');
    window.shared = [file.name, JSON.parse(await file.text()).campaigns[0].journal.length];
  };
}

test('on a phone it goes to the share sheet, and the offer stays if that is cancelled', async () => {
  const tab = await played(await visit(CLUES, { before: withShareSheet }), 60);
  await tab.tap('Back up now');
  await tab.page.waitForFunction(() => window.tries === 1);
  await tab.tap('Back up now');
  await soon(() => tab.page.evaluate(() => window.shared)).toEqual([
    expect.stringMatching(/^rollbook-backup-.*txt$/),
    60,
  ]);
  await soon(() => tab.count('.notice')).toBe(0);
});

test('Later puts it off for another sixty', async () => {
  const tab = await played(await visit(CLUES), 60);
  await tab.tap('Later');
  await soon(() => tab.count('.notice')).toBe(0);
  expect(await offerOn(await played(tab, 59))).toBe('');
  await tab.click('[data-take="1"]');
  await soon(() => tab.count('.notice')).toBe(1);
});

async function onIPhone(route, standalone) {
  const tab = await visit(route, { before: `navigator.standalone = ${standalone}` });
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await tab.page.browserContext().overridePermissions(new URL(tab.page.url()).origin, permissions);
  return tab;
}

test('an iPhone is led to the Home Screen, and the empty app there takes its campaign', async () => {
  const safari = await onIPhone('/journal/', false);
  await note(safari, 'Ash');
  await played(safari, 9);
  await safari.tap('Show me how');
  await safari.tap('Copy my campaigns');
  await soon(() => safari.text('.home-screen [role=status]')).toBe('Copied.');

  const app = await onIPhone('/', true);
  await app.tap('Paste my campaigns');
  await soon(() => app.text('#continue [role=status]')).toContain('Restored “My campaign”.');
  expect(await savedTexts(app)).toEqual(await savedTexts(safari));
  expect(await offerOn(await app.go('/'))).toBe('');
  expect(await app.count('[aria-label="Bring your campaigns"]')).toBe(0);
});
