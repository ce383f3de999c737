// A campaign that has been played on every screen with a map, in three sittings a week apart.
import { withNote } from '../../src/campaign/notes.ts';
import { withGameReplaced } from '../../src/campaign/places.ts';
import { withScene } from '../../src/campaign/scene.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { pinLine } from '../../src/play/pins.ts';
import { ELEMENTS } from '../../src/games/6d12/dice.ts';
import { Campaign } from '../games/campaign-support.ts';
import { ready } from '../games/fight-support.ts';
import { GAMES } from '../support.ts';

export const rulesOf = (name) => GAMES.find((game) => game.name === name);
export const FIRST_DAY = Date.UTC(2026, 2, 2, 12);
export const WEEK = 7 * 24 * 60 * 60 * 1000;
export const MARKUP = '<img src=x onerror=alert(1)>';
const colours = Object.fromEntries(ELEMENTS.map((element) => [element, 'red']));

export function played() {
  const campaign = new Campaign(rulesOf('villain'));
  const dice = seededDice(3);
  const play = (name, ...actions) =>
    actions.map((one) => campaign.act(typeof one === 'string' ? { type: one } : one, dice, rulesOf(name))).at(-1);
  const write = (...lines) => campaign.change({ state: campaign.state, lines });
  const scene = (name) => campaign.change(withScene(campaign.state, name));
  const keep = (name) =>
    campaign.change({ state: withGameReplaced(campaign.state, rulesOf(name), rulesOf(name).start) });
  const sittings = [];
  const sit = () => sittings.push(campaign.stored.written);

  sit();
  campaign.change({ state: { ...campaign.state, party: ['Ilse'], cards: { 0: ready('Ilse', 3).card } } });
  scene('The toll gate');
  campaign.change(withNote(campaign.state, `We paid **twice**, and [[Odile|the miller]] laughed. ${MARKUP}`));
  write(
    { title: 'Stranger', text: 'A floury apron. Secret: Drowned the last toll-keeper' },
    pinLine({
      kind: 'person',
      name: 'Odile',
      job: 'miller',
      want: 'A dry cellar',
      secret: 'Drowned the last toll-keeper',
    }),
    pinLine({ kind: 'person', name: 'Brannoch', secret: 'Cannot swim', isSecretKnown: true }),
    pinLine({ kind: 'thread', name: 'the missing ferry' }),
  );
  play('settlement', { type: 'found', size: 2, name: 'Ottergate' }, 'enter', 'street', 'street');
  keep('settlement');

  sit();
  scene('Ambush at the weir');
  write(
    { title: 'Goblin', text: 'It swings and misses.', fight: { words: 'You fight a goblin.', isFirst: true } },
    { title: 'Ilse', text: 'She cuts it down.', fight: { words: 'You beat a goblin.' } },
  );
  play('realm', 'morning', { type: 'hex', kind: 'standard', colours });
  play('dungeon', 'enter', { type: 'explore', colours });
  keep('dungeon');
  play('cavern', 'enter', 'explore');

  sit();
  scene('The long way home');
  play('castle', 'approach', 'go');
  play('battlemap', { type: 'setup', change: { title: 'The Salt Stair' } }, { type: 'begin', seed: 7 });
  play('mini-quests', 'sample', 'descend', 'explore');
  play('villain', 'deal');

  const journal = campaign.journal.map((entry) => ({
    ...entry,
    time: FIRST_DAY + WEEK * sittings.findLastIndex((after) => entry.number > after),
  }));
  return { campaign: { ...campaign.stored, name: 'The "Weir" <b>Wars</b>' }, journal };
}

export const backupOf = ({ campaign, journal }) =>
  JSON.stringify({ rollbook: 'backup', format: 2, playing: campaign.id, campaigns: [{ campaign, journal }] });
