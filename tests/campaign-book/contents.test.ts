import { describe, expect, test } from 'vitest';
import { choicesIn, runOf, searchOf } from '../../src/app/campaign-book/choices.ts';
import { chapterOf, playedIn } from '../../src/app/campaign-book/games.ts';
import { censorFor } from '../../src/app/campaign-book/secrets.ts';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { builtIn, GAMES, playing } from '../support.ts';
import { played, rulesOf } from './played.ts';

describe('the run of sittings', () => {
  const sittings = (...lengths) => lengths.map((length) => ({ scenes: [{ items: Array(length) }] }));

  test.each([
    ['all of a short story', '', [5, 5, 5], [1, 3]],
    ['the latest 2,000 lines of a long one', '', [1, 1000, 1000], [2, 3]],
    ['the last sitting, however long', '', [5, 9000], [2, 2]],
    ['what was chosen, however long', 'from=1&to=2', [9000, 9000, 1], [1, 2]],
    ['what there is of a run that ends too late', 'from=2&to=40', [1, 1, 1], [2, 3]],
    ['the last, if the run begins too late', 'from=9&to=12', [1, 1, 1], [3, 3]],
    ['one sitting, if the run is backward', 'from=3&to=1', [1, 1, 1], [3, 3]],
    ['all, if the address is nonsense', 'from=-4&to=x', [1, 1], [1, 2]],
  ])('is %s', (_, search, lengths, run) => {
    expect(runOf(choicesIn(search), sittings(...lengths))).toEqual(run);
  });

  test('comes back from the address with the parts left out', () => {
    const choices = { without: ['maps', 'cast'], from: 2, to: 5 };
    expect(choicesIn(`?${searchOf(choices)}&without=constructor`)).toEqual(choices);
  });
});

test('a hidden secret is taken out of the roll that gave it, and no other words are', () => {
  const censor = censorFor([
    { secret: 'Owes (a lot) to a hag' },
    { secret: 'spy' },
    { secret: 'Cannot swim', isSecretKnown: true },
    { secret: 'Cannot swim' },
    { secret: 'Is called "Queen"' },
    { secret: '' },
  ]);
  expect(censor('Want: Rest. Secret: Owes (a lot) to a hag. Event: Rain')).toBe(
    'Want: Rest. Secret: Not yet earned. Event: Rain',
  );
  expect(censor('Secret: Is called "Queen" Event: Rain')).toBe('Secret: Not yet earned Event: Rain');
  expect(censor('Spy')).toBe('Not yet earned');
  for (const words of ['A spy. Loot: spyglass', 'Secret: Cannot swim', '']) expect(censor(words)).toBe(words);
});

test('each game is in the book once, and an open place is as it stands on its screen', () => {
  const state = {
    ...newCampaign('c').state,
    places: [
      { id: 1, screen: 'cavern', name: 'Old', key: '1 a' },
      { id: 2, screen: 'cavern', name: 'Open', key: '2 b' },
      { id: 3, screen: 'castle', name: 'Kept', game: 'inline' },
    ],
    'play/cavern': { game: 'newer', place: 2 },
    'play/castle': { game: 'unsaved' },
    'play/realm': undefined,
  };
  expect(playedIn(state).map(({ name, game, key }) => [name, game ?? key])).toEqual([
    ['Old', '1 a'],
    ['Open', 'newer'],
    ['Kept', 'inline'],
    [undefined, 'unsaved'],
  ]);
});

describe('a game’s chapter', () => {
  const chapter = (name, game) => chapterOf({ screen: name, name: 'Kept', game }, rulesOf(name), builtIn());

  test.each(GAMES.filter(({ book }) => book))('is empty before $name has begun', async ({ name, start }) => {
    expect(await chapter(name, start)).toMatchObject({ plans: [], pages: [], villains: [] });
  });

  test('of a town has every district, merchant and ware, and a close-up of the district that was walked', async () => {
    const { game } = played().campaign.state.places[0];
    Object.assign(game.districts[0].shops[0] ?? (game.districts[0].shops[0] = {}), {
      trade: 'A chandler',
      quality: 'poor',
      keeper: 'Wyn hums.',
      stock: [{ name: 'Rope', price: '1 gp' }],
    });
    const { pages, closeUps } = await chapter('settlement', game);
    expect(pages.slice(1).map(({ heading }) => heading)).toEqual(
      game.districts.map(({ name }, at) => `${at + 1}. ${name}`),
    );
    expect(pages[1].paragraphs).toContainEqual({
      text: 'A chandler. Wyn hums.',
      detail: 'Poor quality. For sale: Rope, 1 gp.',
    });
    expect(closeUps.map(({ name }) => name)).toEqual([game.districts[game.walk.district].name]);
  });

  test('of an adventure has no villain until it is taken on, and then only what the first clue told', async () => {
    const [table, dice] = [playing(rulesOf('adventure')), seededDice(1)];
    expect((await chapter('adventure', table.act({ type: 'offer' }, dice))).villains).toEqual([]);
    const { villains } = await chapter('adventure', table.act({ type: 'accept', began: 0 }, dice));
    expect(villains[0].paragraphs.flatMap(({ label }) => label ?? [])).toEqual(['Method']);
  });
});
