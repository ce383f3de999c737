// Cards and turn-by-turn fights, on a phone. With real dice, a test says what every die shows.
import { expect, test } from 'vitest';
import { bytesOf, readBack, squeezed } from './pdf.ts';
import { withHeroes } from './party.ts';
import { players, soon } from './player.ts';

const visit = players();
const main = (tab) => tab.text('.next .main');

async function addMonster(tab, name) {
  await tab.tap('Add monsters');
  await (await tab.page.waitForSelector('dialog .kind select')).select(name);
  await tab.click('dialog .main');
  await soon(() => tab.count('dialog[open]')).toBe(0);
}

test('a fight is played to its loot with real dice, through a reload, a change of plan and a double tap', async () => {
  const tab = await withHeroes(await visit('/play/combat/'), 1, 'Ilse', 'Saveth');
  for (const name of ['wolf', 'goblin']) await addMonster(tab, name);
  await tab.useRealDice();
  await tab.tap('Roll initiative');
  await tab.throws(10, 2, 20, 1);

  // A monster's turn is two taps.
  await tab.tap('Wolf acts');
  await tab.throws(50, 17, 5, 5);
  await soon(() => tab.text('.strike')).toBe('Bites Ilse: 21 hits, 7 piercing, DC 11 Strength: 10 fails, prone.');
  await tab.saved();
  await tab.go('/play/combat/');
  await tab.tap('Save with advantage');
  await tab.throws(12);
  await soon(() => tab.text('.strike')).toBe('Bites Ilse: 21 hits, 7 piercing, DC 11 Strength: 17 saves.');
  await tab.tapQuickly('Apply 7 damage');
  await soon(() => main(tab)).toBe('End Ilse’s turn');
  expect(await tab.text('.party li:first-child')).toContain('5/12');

  // A hero's attack is three, with a change of target.
  await tab.tap('Longsword');
  await tab.throws(15, 2);
  await soon(() => tab.text('.strike')).toBe('Longsword on Wolf: 20 hits, 7 slashing.');
  await tab.click('.choices button::-p-text(Goblin)');
  await tab.tap('Apply 7 damage');
  await soon(() => tab.text('.foes li:last-child')).toContain('Slain');

  await tab.tap('End Ilse’s turn');
  await tab.click('.next button::-p-text(Magic Missile)');
  await tab.throws(3, 3, 3);
  await tab.tap('Apply 12 damage');
  await soon(() => tab.text('.outcome')).toContain('You beat a wolf and a goblin: 100 XP, or 50 each.');
  await tab.tap('Search for loot');
  await tab.throws(10, 4, 10, 6);
  await tab.tap('Take 10 gp');
  await soon(() => main(tab)).toBe('Roll a fight');
  await tab.click('.party li:last-child button');
  await soon(() => tab.text('.hero-card > .fold > summary')).toMatch(
    /Spells 1\/2\n.*Purse and pack 15 gp\nExperience 50 XP/s,
  );
  expect(await tab.scrollsSideways()).toBe(false);
});

test('a fight that began on another screen leads back to it', async () => {
  const tab = await withHeroes(await visit('/play/6d12/'), 1, 'Ilse');
  await tab.useRealDice();
  await tab.click('.next .main');
  await tab.throws(12, 1, 1, 1, 1, 1);
  await tab.tap('Roll the rest for me');
  await Promise.all([tab.page.waitForNavigation(), tab.tap('Run this fight')]);
  await soon(() => main(tab)).toBe('Roll initiative');
  while (await tab.count('.foes li:not(.down)')) {
    const left = await tab.count('.foes li:not(.down)');
    await tab.click('.foes li:not(.down) button');
    await tab.tap('Kill');
    await soon(() => tab.count('.foes li:not(.down)')).toBe(left - 1);
  }
  await Promise.all([tab.page.waitForNavigation(), tab.click('.next button::-p-text(Back to)')]);
  await soon(() => tab.text('.scene')).toContain('This fight is over.');
});

test('a trap and a hoard on their own pages reach the party, and treasure is taken once', async () => {
  const tab = await withHeroes(await visit('/tables/traps/wilderness/'), 1, 'Pell');
  await tab.useRealDice();
  await tab.tap('2: take this row');
  await tab.throws(7);
  await tab.tap('DC 12 Dexterity save');
  await tab.tap('Roll with disadvantage');
  await tab.tap('Pell +5');
  await tab.throws('6 18');
  await soon(() => tab.text('.hero-drawer footer p')).toMatch(/^Pell: Dexterity save, DC 12, disadvantage Failure/);
  await tab.click('.hero-drawer [aria-label=Close]');
  await tab.tap('7 bludgeoning damage');
  await tab.tap('Take it: Pell');
  await soon(() => tab.text('.hero-drawer footer b')).toBe('Takes 7 bludgeoning. Pell is on 3 of 10 HP.');
  await tab.saved();

  await tab.go('/tables/treasure/individual/');
  await tab.click('.controls .main');
  await tab.throws(10, 8);
  await tab.tapQuickly('Take 8 gp');
  await soon(() => tab.text('.latest .result')).toBe('Pell takes 8 gp.');
  await tab.click('.tools [data-tool=log]');
  await tab.click('.log li:nth-child(2) button');
  await soon(() => tab.text('.calls')).toBe('Taken');
  await tab.go('/heroes/');
  await soon(() => tab.text('.hero-card')).toMatch(/3\/10.*Purse and pack 23 gp/s);
});

test('a blank card is filled in, rolls what was typed, and refuses damage that it cannot read', async () => {
  const tab = await visit('/heroes/');
  const type = async (label, words) => {
    await tab.page.locator(`::-p-aria([name="${label}"]):is(input)`).fill(words);
    await tab.page.keyboard.press('Tab');
  };
  await tab.tap('Start a blank card');
  await type('Name', '<b>Wren</b>');
  await type('HP maximum', '20');
  await tab.click('summary::-p-text(Weapons)');
  await tab.tap('Add a weapon');
  await type('To hit', '6');
  await type('Damage', 'lots');
  await soon(() => tab.text('#tray [role=alert]')).toContain('"lots" is not damage. Write it like 1d8 + 3 slashing.');
  await type('Damage', '1d8+4 Piercing');
  await tab.tap('Done');
  await tab.useRealDice();
  await tab.click('.attacks button');
  await tab.throws(20, 9);
  await soon(() => tab.text('.latest .result')).toBe('Weapon: 26 is a critical hit, 13 piercing.');
  expect(await tab.text('.hero-card h2, .hero-card .hp')).toBe('<b>Wren</b> Level 1\nHP 20/20');

  const other = await tab.anotherTab('/heroes/');
  await other.page.locator('.amount input').fill('25');
  await other.tap('Damage');
  await soon(() => other.count('::-p-aria([name="Death save"])')).toBe(1);
  await tab.page.bringToFront();
  await soon(() => tab.text('.hero-card .hp')).toBe('HP 0/20');
});

test('the dice pad keeps what was rolled, over a reload', async () => {
  const tab = await visit('/tables/oracle/standard/');
  await tab.useRealDice();
  await tab.tap('Dice');
  await tab.page.locator('.pad input').fill('2d6+3');
  await tab.page.keyboard.press('Enter');
  await tab.throws(7);
  await soon(() => tab.text('.latest .result')).toBe('10');
  await tab.saved();
  await tab.go('/tables/oracle/standard/');
  await tab.tap('Dice');
  await soon(() => tab.text('.recent button')).toBe('2d6 + 3 was 10');
  await tab.tap('Roll 2d6 + 3 again');
  await tab.throws(12);
  await soon(() => tab.text('.latest .result')).toBe('15');
});

test.each(['letter', 'a4'])(
  'hero.pdf in %s is one page, with the card’s parts and the rule for dying',
  async (paper) => {
    const { pages } = await readBack(bytesOf(paper, 'hero'));
    const lacking = [
      'HP now',
      'Charisma',
      'Trained skills',
      'Spell slots',
      'Pack',
      'Conditions',
      'a 20 wakes you on 1 HP',
    ];
    expect([pages.length, lacking.filter((words) => !pages[0].text.includes(squeezed(words)))]).toEqual([1, []]);
  },
);

test.each([
  [
    ['Tobrin', 'Pell', 'Ozreth'],
    ['Spirit Guardians', 'Stealth +10', 'Lay on Hands'],
  ],
  [
    ['Saveth', 'Ilse', 'Corvane'],
    ['Fireball', '1d8 + 6 slashing', 'Colossus Slayer'],
  ],
])('the cards of %j print filled in, a page each', async (names, words) => {
  const tab = await withHeroes(await visit('/heroes/'), 5, ...names);
  await tab.saved();
  await tab.go('/print/heroes/');
  const { pages } = await readBack(await tab.page.pdf({ format: 'letter', preferCSSPageSize: true }));
  expect(
    pages.map(({ text }, at) => [names[at], words[at]].every((one) => text.includes(squeezed(one ?? '?')))),
  ).toEqual([true, true, true]);
});

test('a monster of the user’s fights from its entry, whose words stay text, and a stat block’s DC rolls for a hero', async () => {
  const tab = await withHeroes(await visit('/play/combat/'), 1, 'Ilse');
  for (const name of ['bog hound', 'wolf']) await addMonster(tab, name);
  await tab.useRealDice();
  await tab.tap('Roll initiative');
  await tab.throws(1, 20, 2);
  await tab.tap('Bog hound acts');
  await tab.throws(50, 10, 3);
  await soon(() => tab.text('.strike')).toBe('Maul on Ilse: 19 hits, 5 piercing.');
  expect(await tab.text('.offer .reminders')).toContain(
    'Bog hound, Reek. <img src=x onerror=alert(1)> & <b>wet</b> dog.',
  );

  await tab.page.$eval('a.named::-p-text(Wolf)', (link) => link.click());
  await tab.click('.entry-dialog button::-p-text(DC 11 Str)');
  await tab.tap('Ilse +5');
  await tab.throws(6);
  await soon(() => tab.text('.hero-drawer footer p')).toMatch(/^Ilse: Strength save, DC 11 Success/);
});

test('in the Battlemap Crawl, heroes act, and then the enemies whom the Monster roll names', async () => {
  const tab = await withHeroes(await visit('/play/battlemap/', { seed: 1 }), 5, 'Ilse', 'Pell');
  await tab.tap('Begin the quest');
  await tab.click('summary::-p-text(Quest, monsters and figures)');
  await tab.page.$eval('button::-p-text(Add monsters)', (button) => button.click());
  await tab.click('dialog .main');
  for (let hero = 0; hero < 2; hero++) await tab.click('.next .main::-p-text(’s turn)');
  await tab.useRealDice();
  await tab.tap('Event roll');
  await tab.throws(48);
  await tab.tap('Monster roll');
  await tab.throws(9);
  await tab.tap('Goblin acts');
  await tab.throws(1, 3, 15, 4);
  await tab.tap('Apply 6 damage');
  await soon(() => tab.text('.party li:last-child')).toContain('32/38');
  expect(await main(tab)).toMatch(/^End .*’s turn$/);
});
