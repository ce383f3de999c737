import { soon } from './player.ts';

/** Takes ready-made heroes of a level, through the tray. */
export async function withHeroes(tab, level, ...names) {
  const press = async (selector) =>
    (await tab.page.waitForSelector(`.hero-drawer ${selector}`)).evaluate((button) => button.click());
  await tab.click('.tools button::-p-text(Heroes)');
  for (const [at, name] of names.entries()) {
    await press(`.tabs button:nth-child(${at + 1})`);
    await press(`.new-hero button::-p-text(Level ${level})`);
    await press(`.ready::-p-text(${name})`);
    await soon(() => tab.text('.hero-drawer .hero-card h2')).toContain(`${name} Level ${level}`);
  }
  await press('[aria-label=Close]');
  return tab;
}

/** Begins a fight with these monsters, and plays on until one of them has an offer. */
export async function atAnOffer(tab, ...monsters) {
  for (const name of monsters) {
    await tab.tap('Add monsters');
    await (await tab.page.waitForSelector('dialog .kind select')).select(name);
    await tab.click('dialog .main');
  }
  await tab.tap('They surprise us');
  await tab.click('.next .main::-p-text(acts)');
  await tab.page.waitForSelector('.offer');
}
