// For each game: what a player might do next, and its score as the game holds it and as its journal tells it.
import { changeOf, ELEMENTS, thrownIn } from '../../src/games/6d12/dice.ts';
import { isUnderWay } from '../../src/games/adventure/adventure.ts';
import { nextStep, TABLES } from '../../src/games/battlemap/game.ts';
import { spendsOn } from '../../src/games/battlemap/spending.ts';
import { hollowAtOnce } from '../../src/games/cavern/needs.ts';
import { monsterNamed } from '../../src/games/fights/bestiary.ts';
import { idOf, isOn, kindOf, standing } from '../../src/games/fights/fight.ts';
import { foesIn } from '../../src/games/fights/foes.ts';
import { xpOf } from '../../src/compendium/challenge.ts';
import { nextSteps } from '../../src/games/grove/rules.ts';
import { phaseOf } from '../../src/games/mini-quests/quest.ts';
import { shiftsOn } from '../../src/play/spends.ts';
import { nodesOf, textOf } from '../../src/roll/result.ts';
import { builtIn } from '../support.ts';
import { nextAction, ready } from './fight-support.ts';

const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));
const goblin = kindOf(monsterNamed('goblin'));

const sum = (list, amount) => list.reduce((total, one) => total + Number(amount(one)), 0);
const wordsOf = ({ title, text }) => `${title}: ${text}`;
/** The total of the numbers that a pattern finds in these entries. */
const told = (entries, pattern) =>
  sum([...entries.map(wordsOf).join('\n').matchAll(pattern)], ([, number]) => number.replace('−', '-'));
const count = (entries, pattern) => entries.filter((entry) => pattern.test(wordsOf(entry))).length;
const byHand = (entries, name) => told(entries, new RegExp(`^By hand: (?:.*; )?${name} ([+−]\\d+)`, 'gm'));
const tagged = (entries, tag) =>
  entries.flatMap(({ roll }) => (roll ? nodesOf(roll.result) : [])).filter(({ tags }) => tags?.includes(tag)).length;
const isRollOn = (pattern) => (entry) => pattern.test(entry.roll?.result.table ?? '');
/** The entries from the last that passes on. */
const since = (entries, passes) => entries.slice(Math.max(0, entries.findLastIndex(passes)));
const cluesIn = (entries) =>
  tagged(entries, 'clue') - told(entries, /Spent: (\d+) Clue Point/g) + byHand(entries, 'Clue Points');

const turnedDice = (lines, one) => thrownIn(lines).map((die) => changeOf(die, one([null, 1, 9, 12])));
const revisionOf = ({ roll }, one) => ({ key: one(nodesOf(roll.result)).key, afresh: true });

function blows(fight, one) {
  if (!isOn(fight)) return [];
  const id = idOf(one(standing(fight)));
  return [
    { type: 'damage', id, amount: one([2, 999]) },
    { type: 'damage', id, amount: 999 },
    { type: 'heal', id, amount: 1 },
    { type: 'foe', id, change: one([{ gone: true }, { away: 3 }]) },
    { type: 'menace', by: 5 },
  ];
}

/**
 * `steps` lists the actions that move the game on, and `asides` its corrections, settings and the like.
 * `overrulings` lists any that the game has beyond rerolling and choosing. `one` picks from a list.
 * A game with many kinds of move asks for more `runs`.
 */
export const PLAYERS = {
  adventure: {
    steps: ({ stage }, one) => [
      {
        type: { offer: 'accept', town: 'set out', road: 'arrive', lair: 'confront', showdown: 'win' }[stage] ?? 'offer',
        began: 0,
      },
      { type: one(['clue', 'clue', 'reroll', 'give up']), part: one(['villain', 'foes', 'lair', 'town', 'method']) },
    ],
    asides: (_, one) => [{ type: 'write', part: one(['town', 'goal']), words: 'Mine' }],
    score: ({ game }) => isUnderWay(game),
    reckon: (journal) => count(journal, /^A first clue:/) > count(journal, /^(A loose end|Given up):/),
  },
  battlemap: {
    runs: 80,
    steps: (game, one) => [
      { type: nextStep(game), solved: one([true, false]), seed: one([7, undefined]) },
      ...(game.stage === 'crawl' ? [{ type: one(['move', 'move', 'story', 'story', 'room', 'event']) }] : []),
      ...(game.round > 3 ? [{ type: 'last room' }] : []),
      ...blows(game.fight, one).slice(0, 2),
    ],
    asides: (game, one) => [
      { type: 'tally', name: 'clues', by: one([-1, 1, 2]) },
      { type: 'tally', name: one(['clues', 'reached', 'round']), by: 1 },
      { type: 'inspire', at: one([0, 1]) },
      { type: 'inspire', at: one([0, 1]) },
      { type: 'hero', at: one([0, 1]), change: one([{ initiative: 30 }, { inspired: false }, { bonus: 3 }]) },
      { type: 'setup', change: one([{ place: 'wilderness' }, { crawl: 'simplified' }, { treasure: true }]) },
      one([
        { type: 'level', by: 4 },
        { type: 'rest', rested: true },
        { type: 'erase', table: TABLES.event },
      ]),
      ...blows(game.fight, one).slice(2),
    ],
    overrulings: ({ game, lines, state }) =>
      lines.flatMap(({ roll }, line) =>
        roll ? spendsOn(game, roll.result, builtIn(), state.marks).map(({ revision }) => ({ line, revision })) : [],
      ),
    score: ({ game }) => [game.clues, game.reached],
    reckon(journal) {
      const quest = since(journal, ({ title }) => /^(Quest$|Finished: )/.test(title));
      const puzzles = count(quest, /^Puzzle: Solved/) - count(quest, /^Puzzle: .*You lose/);
      return [
        cluesIn(quest) + puzzles - count(quest, /^Lost: You gain no/),
        count(quest, /^Story Point \d+:/) + byHand(quest, 'Story Points'),
      ];
    },
  },

  realm: {
    runs: 30,
    steps: (game, one) => [{ type: game.next, kind: one(['standard', 'story point', 'story point']), colours }],
    asides: (_, one) => [
      { type: 'count', count: 'clues', by: one([-1, 1, 3]) },
      { type: 'count', count: one(['inspiration', 'day', 'storyPoints']), by: one([-1, 1]) },
      { type: 'inspire' },
      { type: one(['halt', 'press on']) },
      { type: 'survival', by: 2 },
      { type: 'course', course: one([{ direction: 3 }, { direction: 0, goal: [2, 0] }]) },
      { type: 'settings', settings: one([{ scale: 30 }, { mapped: 'Swamp' }, { mapped: '' }]) },
    ],
    overrulings({ game, lines }, one) {
      const table = builtIn().tables.get('realm/story-point');
      const result = lines[0]?.roll?.result;
      if (result?.table !== table.id) return turnedDice(lines, one);
      return shiftsOn(result, table, 10, game.spare).map((revision) => ({ line: 0, revision }));
    },
    score: ({ game }) => [game.clues, game.inspiration, game.day],
    reckon: (journal) => [
      cluesIn(journal),
      tagged(journal, 'inspiration') + count(journal, /^Spent: .*inspiration/) + byHand(journal, 'Inspiration'),
      count(journal, /^Day \d+: weather/) + byHand(journal, 'Day'),
    ],
  },

  '6d12': {
    steps: (_, one) => [{ type: 'enter', area: one(['room', 'special room', 'wilderness', 'passage']), colours }],
    asides: () => [],
    overrulings: ({ lines }, one) => turnedDice(lines, one),
    score: ({ lines }) => thrownIn(lines).map(({ face }) => face),
    reckon(journal) {
      const area = journal.findLast(({ text }) => text.includes('(Monsters '));
      return area ? ELEMENTS.map((element) => told([area], new RegExp(`${element} (\\d+)`, 'g'))) : [];
    },
  },

  villain: {
    steps: ({ card }, one) => [
      { type: 'deal' },
      ...(card ? [{ type: 'revise', revision: revisionOf(card, one) }] : []),
    ],
    asides: () => [],
    score: ({ game }) => game.card?.text,
    reckon: (journal) => journal.at(-1)?.text,
  },

  combat: {
    steps: ({ fight }, one) =>
      isOn(fight)
        ? [
            { type: 'round' },
            ...blows(fight, one).slice(0, 2),
            one([{ type: 'add', kinds: [goblin] }, { type: 'end' }]),
          ]
        : [{ type: 'roll' }],
    asides: ({ fight }, one) => [
      { type: 'party', name: 'level', value: one([1, 8, 15]) },
      { type: 'environment', environment: one(['dungeon', 'swamp']) },
      { type: 'difficulty', difficulty: one(['random', 'hard']) },
      { type: 'ally', name: 'Pip' },
      ...blows(fight, one),
    ],
    /** How many monsters there are, and the XP if they are all beaten. */
    score({ game: { fight } }) {
      const xp = sum(fight.foes, ({ cr }) => xpOf(cr));
      return [fight.foes.length, isOn(fight) ? 0 : xp];
    },
    reckon(journal) {
      const fight = since(
        journal,
        (entry) => isRollOn(/^fights\//)(entry) || /^(A fight|The fight is over)$/.test(entry.title),
      );
      const rolled = sum(fight[0]?.roll ? foesIn(fight[0].roll.result) : [], (kind) => kind.count);
      const won = fight.find(({ title }) => title === 'The fight is won');
      return [
        rolled + count(fight, /^(A fight|Joining the fight): A goblin/),
        won ? Number(/([\d,]+) XP/.exec(won.text)[1].replace(',', '')) : 0,
      ];
    },
  },

  grove: {
    steps: (game, one) =>
      nextSteps(game).map((type) => ({
        type,
        how: one(
          {
            parley: ['check', 'attack'],
            fight: ['won', 'lost'],
            aid: ['check', 'healing'],
            reward: ['help', 'trinkets'],
            trade: ['sell', 'leave'],
          }[type] ?? [undefined],
        ),
      })),
    asides: (_, one) => [
      {
        type: 'count',
        count: one(['structure', 'copper', 'tea', 'graves', 'corpses', 'exhaustion']),
        by: one([-1, 1]),
      },
      { type: 'modifier', check: 'strength', by: 2 },
      { type: 'flag', flag: one(['guidance', 'inspiration']), on: true },
      { type: 'face', activity: 'chores', face: one([1, 5, 8]) },
    ],
    score: ({ game }) => [game.structure, game.copper],
    reckon(journal) {
      const structure = journal.reduce((now, entry) => {
        const gained =
          told([entry], /(?:Structural points:|You restore) (\d+)/g) + byHand([entry], 'Structural points');
        const lost = told([entry], /has lost (\d+)/g) + count([entry], /^Night \d+:/);
        return Math.min(100, Math.max(0, now + gained - lost));
      }, 0);
      const coins = journal.flatMap(
        ({ text }) => /(?:They leave|You win|fetches)((?: \d+ [gsc]p)+)/.exec(text)?.[1] ?? [],
      );
      const copper = sum(
        [...coins.join().matchAll(/(\d+) ([gsc])p/g)],
        ([, n, coin]) => n * { g: 100, s: 10, c: 1 }[coin],
      );
      return [structure, copper + byHand(journal, 'Copper')];
    },
  },

  'mini-quests': {
    steps(game, one) {
      if (game.minis.length === 0) return [{ type: 'sample' }];
      const kind = one(['awareness', 'nerve', 'rally', 'clear', 'clear']);
      const fighting = kind === 'clear' ? { type: kind } : { type: kind, foe: 0 };
      const type = { mustering: 'descend', resting: 'descend', exploring: 'explore', victorious: 'rest' }[
        phaseOf(game)
      ];
      // A level is long, so the search is often hurried along.
      const hurry = type === 'explore' ? [{ type: 'adjust', count: 'section', by: 6 }] : [];
      return [type ? { type } : phaseOf(game) === 'fighting' ? fighting : { type: 'revive', at: 0 }, ...hurry];
    },
    asides: (_, one) => [
      { type: 'member', at: 0, state: 'fallen' },
      { type: 'revive', at: 0 },
      { type: 'buy', ware: one([0, 1]) },
      { type: 'adjust', count: one(['earned', 'spent']), by: one([-1, 10]) },
      { type: 'foe', foe: 0, state: one(['defeated', 'aware']) },
      { type: 'challenge', challenge: one(['standard', 'easier']) },
    ],
    score: ({ game }) => [game.earned, game.spent],
    reckon: (journal) => [
      5 * count(journal, /^Level \d is won/) + byHand(journal, 'Points earned'),
      5 * count(journal, /^Revived/) + told(journal, /^Bought: .*, for (\d+)/gm) + byHand(journal, 'Points spent'),
    ],
  },

  castle: {
    steps: (game, one) =>
      game.approach
        ? [{ type: 'go' }, { type: 'go' }, one([{ type: 'return', room: 0 }, { type: 'another entrance' }])]
        : [{ type: 'approach' }],
    asides: (_, one) => [
      { type: 'abandoned', abandoned: one([true, false]) },
      { type: 'rooms', floor: 1, by: 1 },
      { type: 'towers', by: one([-1, 1]) },
    ],
    score: ({ game }) => game.rooms.length,
    reckon: (journal) => count(journal, /^Who or what is there/),
  },

  cavern: {
    steps: ({ areas, exits }) => [{ type: areas.length === 0 ? 'enter' : exits.length > 0 ? 'explore' : 'add exit' }],
    asides: ({ exits }, one) =>
      exits.length > 0 ? [{ type: 'add exit' }, { type: 'close exit', exit: one(exits).id }] : [],
    score: ({ game }) => game.areas.length,
    // A tunnel that opens out at once is no area of its own.
    reckon: (journal) =>
      journal.filter(isRollOn(/^cavern\/(start|chamber|chasm)$/)).length +
      journal.filter(isRollOn(/^cavern\/tunnel$/)).filter(({ roll }) => !hollowAtOnce(roll.result)).length,
  },

  dungeon: {
    steps: ({ areas, exits }, one) => [
      areas.length === 0
        ? { type: 'enter' }
        : exits.length > 0
          ? { type: 'explore', exit: one(exits).id, colours }
          : { type: 'search' },
    ],
    asides: ({ areas, exits }, one) => [
      { type: 'six dice', on: one([true, false]) },
      ...(exits.length > 0
        ? [
            { type: 'close exit', exit: one(exits).id },
            { type: 'return', area: areas.length - 1 },
          ]
        : []),
    ],
    overrulings: ({ lines }, one) => turnedDice(lines, one),
    score: ({ game }) => game.areas.length,
    reckon: (journal) => journal.filter(isRollOn(/^dungeon\/(start|passage|room|last-room|stairs)$/)).length,
  },

  settlement: {
    steps({ parts, walk }, one) {
      if (!parts) return [{ type: 'found', size: one([0, 1, 2]) }];
      const part = one(['name', 'people', 'rule']);
      return [
        { type: walk ? 'street' : 'enter' },
        { type: one(['add shop', 'reroll shop', 'keeper', 'recheck', 'enter']), district: 0, shop: 0 },
        { type: 'revise', part, revision: revisionOf(parts[part], one) },
      ];
    },
    asides: (_, one) => [
      { type: 'rename', name: 'Ely' },
      { type: 'quality', district: 0, shop: 0, quality: 'good' },
      one([{ type: 'blocks', by: 1 }, { type: 'leave' }]),
    ],
    score: ({ game: { parts } }) => [parts?.name.text, parts?.rule.text],
    reckon: (journal) =>
      [/^settlement\/name$/, /^settlement\/rule$/]
        .map((id) => journal.findLast(isRollOn(id))?.roll)
        .map((roll) => roll && textOf(roll.result)),
  },
};

/** The turns of a fight, in which the heroes have cards. */
function turnSteps({ fight }, one, cards) {
  const action =
    isOn(fight) &&
    fight.turns &&
    nextAction(fight, cards, one(['Longsword', 'Bless', 'Guiding Bolt', 'Dodge', undefined]));
  return action ? [action, action, action, action, action, ...blows(fight, one).slice(0, 1)] : undefined;
}

/** The games again, with heroes who have cards. Their hit points are part of the score. */
export const CARDED = Object.fromEntries(
  ['battlemap', 'combat'].map((name) => {
    const player = PLAYERS[name];
    const begin = ({ fight }) =>
      name === 'combat' && isOn(fight) && !fight.turns ? [{ type: 'roll initiative' }] : undefined;
    const provoke = ({ stage, fight }) => (stage === 'crawl' && !isOn(fight) ? [{ type: 'fight' }] : undefined);
    return [
      name,
      {
        ...player,
        runs: 12,
        heroes: [ready('Ilse', 5), ready('Tobrin', 5)],
        steps: (game, one, cards) =>
          turnSteps(game, one, cards) ?? begin(game) ?? provoke(game) ?? player.steps(game, one),
        score: (play) => [player.score(play), Object.values(play.state.cards).map(({ left }) => left)],
        reckon: (journal) => [
          player.reckon(journal),
          [
            ['Ilse', 44],
            ['Tobrin', 48],
          ].map(([hero, hp]) => lastHp(journal, hero) ?? hp),
        ],
      },
    ];
  }),
);

function lastHp(journal, hero) {
  const told = [
    ...journal
      .map(wordsOf)
      .join('\n')
      .matchAll(new RegExp(`${hero} is (?:on (\\d+)|dying|dead|stable)`, 'g')),
  ].at(-1);
  return told && Number(told[1] ?? 0);
}
