import { expect, test } from 'vitest';
import { asked, filledIn, reacted } from '../../src/app/pins/people.ts';
import { pinFor } from '../../src/app/pins/suggest.ts';
import { editOf } from '../../src/campaign/edit.ts';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { rebased } from '../../src/campaign/merge.ts';
import { latestOf } from '../../src/campaign/read-pins.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { pinLine } from '../../src/play/pins.ts';
import { Turn } from '../../src/play/turn.ts';
import { lineOf, onTable, roll } from '../../src/roll/roll.ts';
import { FRESH } from '../../src/roll/state.ts';
import { builtIn, faces } from '../support.ts';

const turnOf = (...dice) => new Turn(builtIn(), FRESH, faces(dice, seededDice(1)));
const ODILE = { kind: 'person', name: 'Odile', job: 'miller', attitude: 'friendly', secret: 'Opened the gate' };

test('a new person gets what was left blank, but no secret yet', () => {
  // A name, a job on a d66, and a reaction of 4.
  expect(filledIn({ kind: 'person', name: '', want: 'A boat' }, turnOf(1, 1, 1, 2, 2))).toEqual({
    kind: 'person',
    name: 'Abeni',
    job: 'miller',
    attitude: 'wary',
    want: 'A boat',
  });
});

test('a secret is in no entry’s words until it is known', () => {
  expect(pinLine(ODILE).text).toBe('Odile the miller. Friendly.');
  expect(pinLine({ ...ODILE, isSecretKnown: true }).text).toContain('Secret: Opened the gate.');
});

test('a friend adds 1 to a reaction, and 2 to an answer, which on 13 gives up the secret', () => {
  expect(reacted(ODILE, turnOf(6, 5)).attitude).toBe('loyal');
  expect(asked(ODILE, 'the raid', turnOf(10)).isSecretKnown).toBeUndefined();
  const turn = turnOf(11);
  expect(asked(ODILE, 'the raid', turn).isSecretKnown).toBe(true);
  expect(turn.lines.map(({ title }) => title)).toEqual(['Odile, asked about the raid', 'Odile’s secret']);
  expect(turn.last.text).toBe('Opened the gate');
});

test.each([
  ['settlement/citizen', { kind: 'person', name: 'Ada Pellow', job: 'eel seller' }],
  ['people/name', { kind: 'person', name: 'Abeni' }],
  ['people/npc', { kind: 'person', want: 'An escort home before dark', secret: 'Is paid to report where you go' }],
  ['settlement/landmark', { kind: 'place', name: expect.stringMatching(/^The [\w ']+$/) }],
  ['encounters/urban', { kind: 'thread', name: 'Hold This' }],
])('a result from %s is offered as %o', (id, pin) => {
  const line = lineOf(roll(builtIn(), onTable(id, { row: 0 }), FRESH, seededDice(1)).roll);
  expect(pinFor(line, builtIn().tables.get(id).columns?.[0].label)).toMatchObject(pin);
});

const pinning = (campaign, name) =>
  editOf('', campaign, { state: campaign.state, lines: [pinLine({ kind: 'thread', name })] }, 5);

test('the list of pins follows its entries, and keeps both tabs’ when one saves late', () => {
  const fresh = newCampaign('c');
  const [ours, theirs] = [pinning(fresh, 'Ours'), pinning(fresh, 'Theirs')];
  const { after, entries } = rebased(ours, theirs.after);
  expect([Object.keys(after.state.pins), entries.get(2).pin.name]).toEqual([['1', '2'], 'Ours']);
  expect(Object.keys(editOf('', after, { state: after.state, removed: [1] }, 6).after.state.pins)).toEqual(['2']);
});

test('a key that is pinned again is one pin, which keeps its notes', () => {
  const thread = { kind: 'thread', key: 'k', name: 'The bell' };
  const entries = [{ ...thread, notes: 'Mine' }, ODILE, { ...thread, isClosed: true }].map((pin, at) => ({
    number: at + 1,
    pin,
  }));
  expect(latestOf(entries)).toEqual([
    { number: 3, earlier: [1], pin: { ...thread, notes: 'Mine', isClosed: true } },
    entries[1],
  ]);
});
