import { expect, test } from 'vitest';
import { downloaded, front, journal, note, restore, savedTexts, stored, unfold } from '../campaign/keeper.ts';
import { DESKTOP, players, soon } from './player.ts';

const visit = players();
const valueOf = (tab, selector) => tab.page.$eval(selector, ({ value }) => value).catch(() => undefined);
const stateOf = async (tab) => (await stored(tab, 'campaigns'))[0]?.state;
const unfoldAll = ({ page }) => page.$$eval('#screen details', (all) => all.forEach((one) => (one.open = true)));

test.each([
  ['cavern', 'Another cavern'],
  ['settlement', 'Another settlement'],
  ['castle', 'Another castle'],
  ['villain', 'Another villain'],
  ['realm', 'New journey'],
  ['grove', 'Start another grove'],
  ['battlemap', 'Give up this quest'],
])('on %s, "%s" keeps the game, which opens whole after a reload', async (name, another) => {
  const tab = await visit(`/play/${name}/`, { seed: 1 });
  const game = async () => (await stateOf(tab))?.[`play/${name}`].game;
  await tab.click('.next .main');
  await soon(game).toBeDefined();
  const first = await game();
  await unfoldAll(tab);
  await tab.tap(another);
  await soon(game).not.toEqual(first);
  await unfoldAll(await tab.go(`/play/${name}/`));
  await tab.click('.places [aria-label^=Open]');
  await soon(game).toEqual(first);
});

test('a Mini Quest that is given up is kept, and a list of miniatures survives a reload before it is added', async () => {
  const tab = await visit('/play/mini-quests/', { seed: 1 });
  await tab.page.type('#screen textarea', 'Orc, 5, CE');
  await tab.go('/play/mini-quests/');
  expect(await valueOf(tab, '#screen textarea')).toBe('Orc, 5, CE');
  await tab.page.locator('#screen textarea').fill(' ');
  await tab.tap('Try a sample collection');
  await tab.tap('Enter the dungeon');
  await soon(() => tab.text('.next .main')).toBe('Open section 1');
  await unfoldAll(tab);
  await tab.tap('Give up this quest');
  await soon(() => tab.text('.next .main')).not.toBe('Open section 1');
  await unfoldAll(tab);
  await tab.tap('Open My quest');
  await soon(() => tab.text('.next .main')).toBe('Open section 1');
});

test('kept games stay out of the state that each step writes, and travel in a backup', async () => {
  const tab = await visit('/play/villain/', { seed: 1 });
  await tab.tap('Make a villain');
  await soon(() => tab.count('#screen .result')).toBe(1);
  const card = await tab.text('#screen .result');
  await tab.tap('Another villain');
  await soon(() => tab.count('.places li')).toBe(1);
  expect(JSON.stringify((await stateOf(tab)).places).length).toBeLessThan(200);

  await unfold(await tab.go('/journal/'), 'Backup');
  const file = await downloaded(tab, 'Back up everything');
  await restore(tab, file);
  await soon(() => tab.text('[data-fold=Backup] [role=status]')).toContain('here already');

  const elsewhere = await visit('/journal/');
  await restore(elsewhere, file);
  await unfold(elsewhere, 'Saved places');
  await elsewhere.click('[data-fold="Saved places"] a');
  await soon(() => elsewhere.text('#screen .result').catch(String)).toBe(card);
  expect(await elsewhere.count('.places li')).toBe(2);
});

test("a saved villain's name follows a reroll in the list", async () => {
  const tab = await visit('/play/villain/', { seed: 1 });
  await tab.tap('Make a villain');
  await tab.tap('Save');
  await soon(() => tab.count('.places li')).toBe(1);
  const first = await tab.text('.places li span');
  await tab.click('#screen .result .reroll');
  await soon(() => tab.text('.places li span')).not.toBe(first);
  expect(await tab.text('#screen .result .line:first-child')).toBe(`Name ${await tab.text('.places li span')}`);
});

test('notes that are half typed wait in their own campaign, through a reload and a switch in another tab', async () => {
  const [NOTE, QUICK] = ['[aria-label="New note"]', '[aria-label="Quick note"]'];
  const tab = await visit('/journal/', { viewport: DESKTOP });
  const typed = () => Promise.all([valueOf(tab, NOTE), valueOf(tab, QUICK)]);
  await tab.page.type(NOTE, 'The miller');
  await tab.page.type(QUICK, 'Owes 3 gp');
  await tab.go('/journal/');
  await soon(typed).toEqual(['The miller', 'Owes 3 gp']);

  const other = await tab.anotherTab('/journal/');
  await unfold(other, 'Campaigns');
  await other.tap('Start');
  await soon(typed).toEqual(['', '']);
  await soon(() => other.text('[data-fold=Campaigns] li')).toContain('My campaign Your unfinished note is here.');
  await other.tap('Play My campaign');
  await soon(typed).toEqual(['The miller', 'Owes 3 gp']);

  await (await front(tab)).tap('Add quick note');
  await soon(() => journal(tab)).toEqual(['Owes 3 gp']);
  await soon(() => valueOf(other, QUICK)).toBe('');
});

test('a note that was being reworded is open again after a reload, and Cancel ends that', async () => {
  const tab = await visit('/journal/');
  await note(tab, 'Wolves');
  await tab.tap('Edit: Wolves');
  await tab.page.type('[aria-label="Your note"]', ' howl');
  await tab.go('/journal/');
  await soon(() => valueOf(tab, '[aria-label="Your note"]')).toBe('Wolves howl');
  await tab.tap('Cancel');
  await tab.go('/journal/');
  await soon(() => journal(tab)).toEqual(['Wolves']);
});

test('a pasted table, its title and a later edit each survive a reload', async () => {
  const tab = await visit('/my-tables/');
  await (await tab.page.waitForSelector('#pasted')).type('1-3 Crow\n4 Smoke');
  await tab.page.locator('.preview input').fill('Omens');
  await tab.go('/my-tables/');
  await tab.tap('Keep this table');
  await soon(() => tab.text('.kept b')).toBe('Omens');
  await tab.go('/my-tables/');
  await soon(() => valueOf(tab, '#pasted')).toBe('');

  await (await tab.go('/my-tables/?t=my.omens')).tap('Edit Omens');
  await tab.page.type('#pasted', '# Half a thought');
  await tab.page.reload();
  await soon(() => valueOf(tab, '#pasted')).toContain('# Half a thought');
});

test("a hero's name that was being typed is taken after a reload", async () => {
  const tab = await visit('/play/battlemap/');
  await tab.page.type('::-p-aria(Name of hero 1)', 'Ilse');
  await tab.page.reload();
  await soon(async () => (await stateOf(tab))?.party).toEqual(['Ilse']);
  expect(await stored(tab, 'history')).toHaveLength(1);
});

test('real dice are kept through a tap outside the dialog, are listed, and can be given again', async () => {
  const tab = await visit('/play/6d12/');
  await tab.useRealDice();
  await tab.click('.next .main');
  await tab.throws(1, 2, 12);
  await soon(() => tab.text('.earlier b')).toBe('12\n2\n1');
  await tab.page.touchscreen.tap(180, 20);
  await tab.tap('Back one throw');
  await soon(() => tab.text('.real-dice [role=status] .label')).toContain('Features');
  await tab.throws(3, 4, 5, 6);
  await soon(async () => (await savedTexts(tab)).join()).toContain(
    'Monsters 1; Clues 2; Features 3; NPC 4; Treasure 5; Event 6',
  );
});
