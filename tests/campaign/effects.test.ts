import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { editOf } from '../../src/campaign/edit.ts';
import { withEffectEnded } from '../../src/campaign/end-effect.ts';
import { screenStateOf, withPlayed } from '../../src/campaign/screen-state.ts';
import { Referee } from '../../src/play/referee.ts';
import { faces, libraryOf } from '../support.ts';

const library = libraryOf({
  luck: `rows:
  - { text: '**Keen.** You see far.', until: dawn }
  - { text: You limp., until: you rest. }
  - Nothing.`,
  shrine: `rows: ['You pray. {roll luck}']`,
});

const rules = {
  name: 'shrine',
  start: {},
  reduce(game, action, turn) {
    if (action.revise) turn.revise(game.line, action.revise);
    else for (const id of action.roll) turn.table(id);
    return { line: turn.lines[0] };
  },
};

/** A campaign that goes through storage after every move. */
function atTheShrine() {
  let campaign = newCampaign('c');
  const change = (made) => (campaign = structuredClone(editOf('', campaign, made, 0).after));
  const move = (kind) => (what, dice) => {
    const { state, written } = campaign;
    const played = new Referee(rules, library, faces(dice))[kind](screenStateOf(state, rules), what, state);
    change(withPlayed(state, rules, played, written + 1, kind === 'overrule'));
  };
  return {
    act: move('act'),
    overrule: move('overrule'),
    end: (at) => change({ state: withEffectEnded(campaign.state, campaign.state.effects[at].id) }),
    effects: () => campaign.state.effects,
    texts: () => campaign.state.effects.map(({ text }) => text),
  };
}

test('a lasting row comes into force under its bold name, however deep it was rolled', () => {
  const game = atTheShrine();
  game.act({ roll: ['shrine'] }, [1]);
  expect(game.effects()).toMatchObject([{ title: 'Keen', text: 'You see far.', until: 'dawn' }]);
});

test("a lasting row with no name goes by its table's title", () => {
  const game = atTheShrine();
  game.act({ roll: ['luck'] }, [2]);
  expect(game.effects()).toMatchObject([{ title: 'Luck', text: 'You limp.', until: 'you rest' }]);
});

test('the same boon rolled twice is in force twice, and each ends alone', () => {
  const game = atTheShrine();
  game.act({ roll: ['luck', 'luck'] }, [1, 1]);
  expect(game.effects()).toHaveLength(2);
  game.end(0);
  expect(game.effects()).toHaveLength(1);
});

test("overruling swaps that roll's effect, and leaves those of earlier steps", () => {
  const game = atTheShrine();
  game.act({ roll: ['luck'] }, [1]);
  game.act({ roll: ['luck'] }, [1]);
  game.overrule({ line: 0, revision: { key: '/', row: 1 } }, []);
  expect(game.texts()).toEqual(['You see far.', 'You limp.']);
  game.overrule({ line: 0, revision: { key: '/', afresh: true } }, [3]);
  expect(game.texts()).toEqual(['You see far.']);
});

test('an effect that was ended stays ended when another roll of its step is overruled', () => {
  const game = atTheShrine();
  game.act({ roll: ['luck', 'luck'] }, [1, 3]);
  game.end(0);
  game.overrule({ line: 1, revision: { key: '/', row: 1 } }, []);
  expect(game.texts()).toEqual(['You limp.']);
});

test('a roll that a game keeps and revises later has only its latest effect', () => {
  const game = atTheShrine();
  game.act({ roll: ['luck'] }, [1]);
  game.act({ revise: { key: '/', row: 1 } }, []);
  expect(game.texts()).toEqual(['You limp.']);
});
