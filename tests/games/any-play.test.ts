import fc from 'fast-check';
import { expect, test } from 'vitest';
import { screenStateOf } from '../../src/campaign/screen-state.ts';
import { attempt } from '../../src/dice/fault.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { Referee } from '../../src/play/referee.ts';
import { nodesOf } from '../../src/roll/result.ts';
import { onTable } from '../../src/roll/roll.ts';
import { builtIn, GAMES } from '../support.ts';
import { Campaign } from './campaign-support.ts';
import { Party } from './fight-support.ts';
import { CARDED, PLAYERS } from './players.ts';

const WHIMS = { step: 8, aside: 4, overrule: 4, spend: 3, pick: 2, elsewhere: 2, undo: 1 };
const whim = fc.oneof(...Object.entries(WHIMS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })));
const plans = fc.array(fc.tuple(whim, fc.noShrink(fc.nat())), { maxLength: 70, size: 'max' });

const PICKERS = { level: [1, 6, 12, 20], heroes: [1, 2], environment: ['desert', 'swamp'], cr: [1, 9] };
const diceIn = ({ roll }) => (roll ? nodesOf(roll.result) : []).filter(({ throws }) => throws.length > 0);
const facesOf = (nodes) => nodes.map(({ key, throws }) => [key, throws.map(({ faces }) => faces)]);
const nameOf = ({ title, key, roll }) => JSON.stringify([title, key, roll?.request]);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** All that a player can see. Marks and effects are in no order. */
function seen({ game, state, told, inForce }) {
  const marks = Object.entries(state.marks).flatMap(([id, rows]) => rows.map((row) => `${id} ${row}`));
  return plain({
    game,
    values: state.values,
    cards: state.cards,
    marks: marks.toSorted(),
    inForce: inForce.toSorted(),
    told,
  });
}

/** No node has this key, so the step is played over unchanged. Any die that it throws fails the test. */
function expectSameWhenPlayedOver(play, line) {
  const before = seen(play);
  play.overrule({ line, revision: { key: 'none', afresh: true } }, []);
  expect(seen(play)).toEqual(before);
  play.undo();
}

function expectOtherDiceStand(before, after, { line, revision, first }) {
  const words = (lines) => lines.slice(0, line).map(({ text }) => text);
  expect(words(after)).toEqual(words(before));
  if (!first) {
    // In the changed line, the dice thrown before the branch stand, and so do any after it that are still called for.
    const [was, now] = [diceIn(before[line]), diceIn(after[line])];
    const nodes = nodesOf(before[line].roll.result);
    const branch = nodes.findIndex(({ key }) => key === revision.key);
    const others = was.filter(({ key }) => !key.startsWith(revision.key));
    const due = others.filter(
      (node) =>
        nodes.indexOf(node) < branch ||
        now.some(({ key, working }) => key === node.key && working[0].split('[')[0] === node.working[0].split('[')[0]),
    );
    expect(facesOf(now)).toEqual(expect.arrayContaining(facesOf(due)));
  }
  // A later line that is called for just as it was has the same first die.
  const alone = (lines, one) => lines.filter((other) => nameOf(other) === nameOf(one)).length === 1;
  for (const was of before.slice(line + 1).filter((one) => one.roll && alone(before, one) && alone(after, one))) {
    const now = after.find((one) => nameOf(one) === nameOf(was));
    expect(now.roll.result.throws[0]).toEqual(was.roll.result.throws[0]);
  }
}

/** The step's entries are still before whatever was written after them, and no other entry has changed. */
function expectPlaceKept(before, play) {
  const others = ({ journal, screen }) => journal.filter(({ number }) => !screen.entries.includes(number));
  expect(others(play)).toEqual(others(before));
  const later = others(before).find(({ number }) => number > before.screen.entries[0]);
  const rolls = play.journal.filter(({ number, roll }) => roll && play.screen.entries.includes(number));
  expect(rolls.filter(({ number }) => number > later?.number)).toEqual([]);
}

/** The lines that the overruling would have given, had it come straight after the step. */
function linesIfAtOnce({ rules, history, state, screen }, overruling, dice) {
  const stepIn = ({ entries, last }) => JSON.stringify([entries[0], last?.lines]);
  const states = [...history.map((earlier) => earlier.state), state];
  const step = stepIn(screen);
  const then = states[states.findLastIndex((one) => stepIn(screenStateOf(one, rules)) !== step) + 1];
  return new Referee(rules, builtIn(), dice).overrule(screenStateOf(then, rules), overruling, then).lines;
}

function overrule(play, overruling, seed, picked) {
  const { rules, state, lines, journal, screen } = play;
  const history = [...play.history];
  expectSameWhenPlayedOver(play, overruling.line);
  let refusal;
  attempt(
    () => play.overrule(overruling, seededDice(seed)),
    (message) => (refusal = message),
  );
  if (refusal) {
    expect(['spend' in overruling.revision, refusal]).toEqual([true, expect.stringContaining('same row')]);
    return false;
  }
  expectOtherDiceStand(lines, play.lines, overruling);
  const atOnce = linesIfAtOnce({ rules, history, state, screen }, overruling, seededDice(seed));
  expect(play.lines[overruling.line].text).toBe(atOnce[overruling.line].text);
  expectPlaceKept({ journal, screen }, play);
  expect(play.state.values).toMatchObject(picked);
  // With every roll of the line thrown afresh, nothing is left that a point could have been spent on.
  if (overruling.revision.afresh && overruling.revision.key === '/' && overruling.line === 0) {
    expect(play.lines[1]?.title).not.toBe('Spent');
  }
  return true;
}

/** Rerolls any die, or chooses a row in its place. */
function anyOverruling({ lines }, one) {
  const all = lines.flatMap((rolled, line) => diceIn(rolled).map((node) => ({ line, node })));
  if (all.length === 0) return undefined;
  const { line, node } = one([all[0], one(all)]);
  const rows = node.landing ? [...builtIn().tables.get(node.table).rows.keys()] : [];
  const change = one([{ afresh: true }, rows.length > 0 ? { row: one(rows) } : { afresh: true }]);
  return { line, revision: { key: node.key, ...change } };
}

/** Tables whose rolls leave something behind that might disturb these lines: effects, or marks where they rolled. */
const disturbing = (lines) => [
  'fortune/bane',
  ...lines.flatMap(diceIn).flatMap(({ table, landing }) => (landing?.marked ? table : [])),
];

/** Plays a plan through, and gives how many overrulings it made. */
function playThrough(rules, player, plan) {
  const play = player.heroes ? new Party(player.heroes, rules) : new Campaign(rules);
  let overrulings = 0;
  /** What pickers have set since the game last acted. */
  let picked = {};
  for (const [name, seed] of plan) {
    const dice = seededDice(seed);
    const one = (list) => list[dice({ count: 1, sides: Math.max(1, list.length) })[0] - 1];
    if (name === 'step' || name === 'aside') {
      const action = one(player[`${name}s`](play.game, one, play.state.cards));
      const before = play.state.values;
      // The rules may refuse it.
      if (action) attempt(() => play.act(action, dice), String);
      if (name === 'step' || play.state.values !== before) picked = {};
    } else if (name === 'pick') {
      const [variable, values] = one(Object.entries(PICKERS));
      const value = one(values.filter((other) => other !== play.state.values[variable]));
      play.pick({ [variable]: value });
      picked = { ...picked, [variable]: value };
    } else if (name === 'elsewhere') play.roll(onTable(one(disturbing(play.lines)), { times: 3 }), dice);
    else if (name === 'undo') {
      play.undo();
      picked = {};
    } else {
      const overruling = (name === 'spend' && one(player.overrulings?.(play, one) ?? [])) || anyOverruling(play, one);
      if (overruling && overrule(play, overruling, seed + 1, picked)) overrulings++;
    }
    expect(player.reckon(play.journal.filter(({ screen }) => screen))).toEqual(player.score(play));
  }
  return overrulings;
}

test('every game has a player', () =>
  expect(Object.keys(PLAYERS).toSorted()).toEqual(GAMES.map(({ name }) => name).toSorted()));

test.each(
  GAMES.flatMap((rules) => [
    [rules.name, rules, PLAYERS[rules.name]],
    ...(CARDED[rules.name] ? [[`${rules.name} with cards`, rules, CARDED[rules.name]]] : []),
  ]),
)(
  'in any play of %s, the journal gives the score, and an overruling changes only what follows from it',
  (_, rules, player) => {
    let overrulings = 0;
    const property = fc.property(plans, (plan) => void (overrulings += playThrough(rules, player, plan)));
    // Set SEED to search further.
    fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: player.runs ?? 16, endOnFailure: true });
    expect(overrulings).toBeGreaterThan(30);
  },
);
