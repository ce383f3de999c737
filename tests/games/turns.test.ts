// Fights in Combat, die by die. A monster's first die is the d100 for its tactic, and 50 is Charge.
import { describe, expect, test } from 'vitest';
import { conditionStatus } from '../../src/creatures/vitals.ts';
import { seededDice } from '../../src/dice/seeded.ts';
import { builtIn } from '../support.ts';
import { fight, kind, Party, plain, ready } from './fight-support.ts';

const CHARGE = 50;
const first = { monstersFirst: true };
const names = ({ statuses = [] }) => statuses.map(({ name }) => name);
const reminded = ({ slot }) => slot.offer.reminders.map(({ name }) => name);

test('initiative is one roll for each hero and each kind, with Dex, and a hero wins a tie', () => {
  const party = new Party([ready('Tobrin'), ready('Pell')]);
  party.act({ type: 'add', kinds: ['goblin', 'ogre', 'goblin'].map(kind) });
  party.act({ type: 'roll initiative' }, [13, 2, 10, 20]);
  expect(party.lastTold).toBe('Initiative: Ogre 19, Tobrin 12, Goblins 12, Pell 5.');
  expect(party.game.fight.turns.queue.map(({ who }) => who)).toEqual(['ogre 1', '#0', 'goblin 1', 'goblin 2', '#1']);
  party.act({ type: 'initiative', who: '#1', by: 15 });
  expect(party.slot.who).toBe('#1');
});

describe('a monster’s offer', () => {
  test('names its action, target, roll, damage and save, and changes nothing until it is applied', () => {
    const party = fight([ready('Ilse')], ['wolf'], first).does('act', [CHARGE, 17, 3, 2, 5]);
    expect(party.offered).toBe('Bites Ilse: 21 hits, 7 piercing, DC 11 Strength: 10 fails, prone.');
    expect([party.card.left, party.told.length]).toEqual([12, 2]);
    party.does('apply');
    expect(party.told.slice(2)).toEqual([
      'Wolf: Charge: Bites Ilse: 21 hits, 7 piercing, DC 11 Strength: 10 fails, prone. Ilse is on 5 of 12 HP.',
      'Ilse: Ilse stands up, for half a move.',
    ]);
    expect([party.card.left, party.slot.who]).toEqual([5, '#0']);
  });

  test('for a hero on paper gives the figures, and leaves the rest to the player', () => {
    const party = fight([{ name: 'Wren' }], ['wolf'], first).does('act', [CHARGE, 17, 3, 2]);
    expect(party.offered).toBe('Bites Wren: 21 to hit, 7 piercing, DC 11 Strength or prone.');
    expect(party.does('apply').state.cards).toBe(undefined);
  });

  test('keeps its dice through a change of target, advantage or action', () => {
    const party = fight([ready('Ilse'), ready('Saveth')], ['goblin'], first).does('act', [CHARGE, 10]);
    expect(party.offered).toBe('Scimitar on Ilse: 14 misses.');
    expect(party.changes({ targets: ['#1'] }, [4]).offered).toBe('Scimitar on Saveth: 14 hits, 6 slashing.');
    expect(party.changes({ move: 'Shortbow' }).offered).toBe('Shortbow on Saveth: 14 hits, 6 piercing.');
    expect(party.changes({ edge: 'advantage' }, [20, 1, 2]).offered).toBe(
      'Shortbow on Saveth: 24 is a critical hit, 5 piercing.',
    );
    expect(party.changes({ edge: 'disadvantage' }, [3]).offered).toBe('Shortbow on Saveth: 14 hits, 5 piercing.');
    expect(party.told).toHaveLength(2);
  });

  test('shares a tactic and a target among a kind, and rolls afresh each round', () => {
    const party = fight([plain('A'), plain('B')], ['goblin', 'goblin'], first);
    expect(party.does('act', [5, 3, 1]).offered).toBe('Scimitar on B: a natural 1 misses.');
    expect(party.does('apply').does('act', [1]).offered).toBe('Scimitar on B: a natural 1 misses.');
    party.does('apply').does('end turn').does('end turn', [85, 1, 1]);
    expect([party.game.round, party.offered]).toEqual([2, 'Shortbow on A: a natural 1 misses.']);
  });

  test('is refused from a tab that is a turn behind', () => {
    const party = fight([plain('A')], ['goblin', 'goblin'], first).uses('Scimitar', [CHARGE, 1]);
    expect(() => party.act({ type: 'apply', who: 'goblin 1' })).toThrow('The turn has moved on.');
    expect(() => party.act({ type: 'apply', who: 'goblin 2' })).toThrow('applied already');
  });

  test('for a monster that was typed in still picks a target', () => {
    const party = fight([plain('A')], [{ name: 'grue', cr: '1', ac: 12, hp: 9 }], first).does('act', [CHARGE]);
    expect([party.offered, party.slot.offer.reminders[0].text]).toEqual([
      'Attack on A.',
      expect.stringContaining('roll its attack yourself'),
    ]);
  });
});

describe('a tactic', () => {
  const moveOf = (monsters, d100, prepare = () => {}) => {
    const party = fight([plain('A')], monsters, first);
    prepare(party);
    let thrown = 0;
    return party.does('act', ({ count }) => Array(count).fill(thrown++ === 0 ? d100 : 1)).slot.offer.move;
  };
  const wound = (id, amount, menace) => (party) => {
    party.act({ type: 'damage', id, amount });
    party.act({ type: 'menace', by: menace - party.game.fight.menace });
  };

  test.each([
    ['Position', ['bugbear'], 5, 'Morningstar'],
    ['Gang up, with an ally to follow', ['goblin', 'goblin'], 20, 'Shove'],
    ['Gang up, too small to shove', ['rat', 'rat'], 20, 'Help'],
    ['Gang up, alone', ['goblin'], 20, 'Scimitar'],
    ['Change of attack', ['ogre'], 30, 'Javelin'],
    ['Change of attack, with only one', ['wolf'], 30, 'Bite'],
    ['Change of attack, from a Multiattack', ['adult red dragon'], 30, 'Tail'],
    ['Change of attack, within a Multiattack', ['young red dragon'], 30, 'Claw'],
    ['Change of attack, to one outside it', ['hill giant'], 30, 'Rock'],
    ['Change of attack, with nothing else', ['air elemental'], 30, 'Slam ×2'],
    ['Charge', ['young red dragon'], 50, 'Bite, Claw ×2'],
    ['Unleash', ['young red dragon'], 70, 'Fire Breath'],
    ['Unleash', ['mage'], 70, 'Cone of Cold'],
    ['Unleash, with no feature', ['goblin'], 70, 'Shortbow'],
    ['Fall back', ['scout'], 85, 'Longbow ×2'],
    ['Fall back, with no ranged attack', ['wolf'], 85, 'Dodge'],
    ['Waver', ['mage'], 93, 'Mage Armor'],
    ['Waver, with no defence', ['wolf'], 93, 'Wait'],
    ['Break, unhurt', ['wolf'], 99, 'Bite'],
  ])('%s: %j on a %i uses %s', (_, monsters, d100, move) => expect(moveOf(monsters, d100)).toBe(move));

  test.each([
    ['wolf', 1, 30, 63, 'Flee'],
    ['wolf', 1, 29, 64, 'Wait'],
    ['wolf', 6, 0, 99, 'Flee'],
    ['wolf', 5, 0, 99, 'Bite'],
    ['bandit', 9, 0, 99, 'Surrender'],
    ['bandit', 8, 0, 99, 'Flee'],
  ])('a %s that has taken %i, at Menace %i, on a %i uses %s', (name, amount, menace, d100, move) =>
    expect(moveOf([name], d100, wound(`${name} 1`, amount, menace))).toBe(move),
  );

  test('to flee ends the fight, with its XP', () => {
    const party = fight([plain('A')], ['wolf'], first).uses('Flee', [CHARGE]);
    expect([party.lastTold, party.foe.left, party.card.xp]).toEqual([
      'The fight is won: You beat a wolf: 50 XP.',
      11,
      50,
    ]);
  });

  test('of a shove gives the next ally advantage, and nobody shoves the fallen', () => {
    const party = fight([plain('A')], ['goblin', 'goblin', 'goblin'], first).does('act', [20, 12, 10]);
    expect(party.offered).toBe('Shoves A: 11 against 10, prone.');
    expect(party.does('apply').does('act', [2, 15, 1]).offered).toBe('Scimitar on A: 19 hits, 3 slashing.');
  });
});

describe('a Multiattack', () => {
  test('makes each attack, and moves on from a hero whom it drops', () => {
    const party = fight([plain('A', { hp: 12 }), plain('B')], ['owlbear'], first).does('act', [
      CHARGE,
      10,
      7,
      10,
      1,
      1,
    ]);
    expect(party.offered).toBe('Beak on A: 17 hits, 12 piercing. Claws B: 17 hits, 7 slashing.');
  });

  test('can be split between heroes', () => {
    const party = fight([plain('A'), plain('B')], ['owlbear'], first).does('act', [CHARGE, 1, 1]);
    expect(party.changes({ aims: { 1: '#1' } }).slot.offer.strikes.map(({ target }) => target)).toEqual(['#0', '#1']);
  });

  test('gains from what its first attack does', () => {
    const party = fight([plain('A')], ['giant crocodile'], first).does('act', [CHARGE, 10, 1, 1, 1, 1, 1]);
    expect(party.offered).toBe(
      'Bites A: 18 hits, 8 piercing, grappled and restrained (escape DC 16). Tail on A: a natural 1 misses.',
    );
    expect(party.lines.map(({ title }) => title)).toContain('Giant crocodile: Tail, to hit, with advantage');
  });
});

describe('a hero’s attack', () => {
  test('on a natural 20 rolls every die twice, Sneak Attack too, and the bonus once', () => {
    const party = fight([ready('Pell'), plain('B')], ['ogre']).does('act', [20, 3, 4, 5, 6], { move: 'Rapier' });
    expect(party.offered).toBe('Rapier on Ogre: 25 is a critical hit, 21 piercing with Sneak Attack.');
    party.does('apply').does('act', [15, 1], { move: 'Rapier' });
    expect([party.foe.left, party.offered]).toEqual([38, 'Rapier on Ogre: 20 hits, 4 piercing.']);
  });

  test('alone has no Sneak Attack, unless it has advantage', () => {
    const party = fight([ready('Pell')], ['ogre']).does('act', [15, 1], { move: 'Rapier' });
    expect(party.slot.offer.options['Sneak Attack']).toBe(false);
    expect(party.changes({ edge: 'advantage' }, [2, 6]).offered).toBe(
      'Rapier on Ogre: 20 hits, 10 piercing with Sneak Attack.',
    );
  });

  test('hits on a 20 and misses on a 1, whatever the AC', () => {
    const wall = { name: 'wall', cr: '1', ac: 40, hp: 99 };
    expect(fight([plain('A')], [wall]).uses('Sword', [20, 1, 1]).foe.left).toBe(97);
    expect(fight([ready('Ilse')], [{ ...wall, ac: 1 }]).uses('Longsword', [1]).foe.left).toBe(99);
  });

  test('by a champion is critical on a 19', () =>
    expect(fight([ready('Ilse', 3)], ['ogre']).uses('Longsword', [19, 1, 1]).foe.left).toBe(59 - 7));

  test.each([
    ['skeleton', 'Warhammer', '10 bludgeoning (vulnerable)'],
    ['specter', 'Warhammer', '2 bludgeoning (resisted)'],
    ['werewolf', 'Warhammer', '0 bludgeoning (immune)'],
  ])('on a %s with a %s deals %s', (monster, move, words) =>
    expect(fight([ready('Tobrin')], [monster]).does('act', [15, 4], { move }).offered).toContain(words),
  );

  test('raises Menace once for a wound, and twice for a kill', () => {
    const party = fight([ready('Saveth')], ['ogre', 'goblin']);
    const { x } = party.game.fight;
    expect(party.uses('Magic Missile', [1, 1, 1]).game.fight.menace).toBe(x);
    expect(party.uses('Fire Bolt', [19, 9], { targets: ['goblin 1'] }).game.fight.menace).toBe(3 * x);
  });

  test('is parried once a round, where that turns a hit aside', () => {
    const party = fight([plain('A')], ['knight']);
    expect(party.uses('Sword', [19]).lastTold).toBe('A: Sword on Knight: 19 misses (Parry).');
    expect(party.uses('Sword', [19, 4]).foe.left).toBe(48);
  });

  test('meets Undead Fortitude, unless it is critical', () => {
    const zombie = { ...kind('zombie'), hp: 4 };
    expect(fight([plain('A')], [zombie]).uses('Sword', [15, 6], {}, [8]).foe.left).toBe(1);
    expect(fight([plain('A')], [zombie]).uses('Sword', [15, 6], {}, [7]).foe.left).toBe(0);
    expect(fight([plain('A')], [zombie]).uses('Sword', [20, 2, 2]).foe.left).toBe(0);
  });

  test('can smite from the lowest slot left, with a die more for each level', () => {
    const party = fight([ready('Ozreth', 5, { spent: { 'slot 1': 4 } })], ['ogre']);
    party.uses('Battleaxe', [10, 1, 2, 2, 2], { options: { 'Divine Smite': true } });
    expect([party.foe.left, party.card.spent['slot 2']]).toEqual([59 - 5 - 6, 1]);
  });
});

describe('a spell', () => {
  test('rolls its damage once for all, halves it for those who save, and spends its slot', () => {
    const party = fight([ready('Saveth', 5)], ['ogre', 'ogre', 'hell hound']).uses('Fireball', [
      16,
      ...Array(7).fill(3),
      4,
      15,
      1,
    ]);
    expect(party.game.fight.foes.map(({ left }) => left)).toEqual([59 - 12, 59 - 25, 45]);
    expect(party.card.spent).toEqual({ 'slot 3': 1 });
  });

  test('grows with its slot, or a cantrip with its caster', () => {
    const party = fight([ready('Saveth', 5)], ['ogre']);
    expect(party.uses('Magic Missile', [1, 1, 1, 1, 1], { slot: 3 }).foe.left).toBe(49);
    expect(party.uses('Fire Bolt', [10, 2, 3]).foe.left).toBe(44);
  });

  test('cannot be cast with no slot left', () => {
    const party = fight([ready('Saveth', 1, { spent: { 'slot 1': 2 } })], ['ogre']);
    expect(() => party.does('act', [], { move: 'Magic Missile' })).toThrow('Saveth cannot use Magic Missile now.');
  });

  test('of healing goes to the dying, who wake', () => {
    const dying = plain('B', { left: 0, deathSaves: { passed: 0, failed: 2 } });
    const party = fight([ready('Tobrin'), dying], ['ogre']).uses('Healing Word', [2]);
    // 1d4, 3 for Wisdom, and 3 for a Disciple of Life.
    expect(party.state.cards[1]).toMatchObject({ left: 8, deathSaves: undefined });
  });

  test('that stays in the air is used again with no slot', () => {
    const party = fight([ready('Tobrin', 3)], ['ogre'])
      .uses('Spiritual Weapon', [1])
      .uses('Spiritual Weapon', [10, 5]);
    expect([party.foe.left, party.card.spent]).toEqual([51, { 'slot 2': 1 }]);
  });

  test('that is kept up stays as strong as its slot made it', () => {
    const party = fight([ready('Tobrin', 5, { slots: [0, 0, 0, 1] })], ['ogre']).uses(
      'Spirit Guardians',
      [1, 1, 1, 1, 1],
    );
    expect(party.uses('Spirit Guardians', [1, 2, 2, 2, 2]).foe.left).toBe(59 - 4 - 8);
  });

  test('that adds to a weapon does so on each later hit', () => {
    const party = fight([ready('Ozreth', 4)], ['ogre']).uses('Divine Favor');
    expect(party.does('act', [15, 1, 3], { move: 'Battleaxe' }).offered).toBe(
      'Battleaxe on Ogre: 21 hits, 5 slashing and 3 radiant with Divine Favor.',
    );
  });

  test('of any name, left to its usual targets, harms no hero and helps no monster', () => {
    const spells = builtIn()
      .compendium.all('spell')
      .filter(({ time }) => time.includes('action'));
    const party = fight(
      [plain('A', { spells: spells.map(({ name, level }) => ({ name, level })), slots: Array(9).fill(1) }), plain('B')],
      ['ogre'],
    );
    const astray = spells.filter(({ name }) => {
      const { strikes } = party.does('act', seededDice(1), { move: name }).slot.offer;
      party.undo();
      return strikes.some(({ target = '', wound, heals, statuses = [] }) =>
        target.startsWith('#')
          ? wound || statuses.some(({ conditions }) => conditions.some((one) => one !== 'invisible'))
          : heals || statuses.some(({ ac, bonus, conditions }) => ac || bonus || conditions.includes('invisible')),
      );
    });
    expect([spells.length > 250, astray.map(({ name }) => name)]).toEqual([true, []]);
  });

  test('of Shield is offered only against a hit that it would stop, and lasts until the caster’s turn', () => {
    const party = fight([ready('Saveth')], ['goblin', 'goblin'], first).does('act', [CHARGE, 14, 1]);
    expect(party.slot.offer.options).not.toHaveProperty('Saveth: Shield');
    party.overrule({ line: 1, revision: { key: '/', afresh: true } }, [13]);
    party.changes({ options: { 'Saveth: Shield': true } }).does('apply');
    expect(party.does('act', [13]).offered).toBe('Scimitar on Saveth: 17 misses.');
    expect(party.does('apply').card).toMatchObject({ left: 7, statuses: [], spent: { 'slot 1': 1 } });
  });

  test('has no effect on a type that it does not name', () =>
    expect(fight([ready('Tobrin', 3)], ['ogre']).does('act', [], { move: 'Hold Person' }).offered).toBe(
      'Hold Person on Ogre: no effect on this giant.',
    ));

  test('is saved against with advantage by a monster with Magic Resistance', () =>
    expect(fight([ready('Tobrin')], ['imp']).does('act', [2, 12], { move: 'Sacred Flame' }).offered).toBe(
      'Sacred Flame on Imp: DC 13 Dexterity: 15 saves.',
    ));
});

test('an area is named once, and a trait gives advantage only against what it wards off', () => {
  const party = fight([ready('Pell', 5), ready('Ilse', 5)], ['adult red dragon'], first);
  party.does('act', [CHARGE, 2, 19, 2], { move: 'Frightful Presence' });
  expect(party.offered).toBe(
    'Frightful Presence: DC 19 Wisdom. Pell: 20 saves. Ilse: 3 fails, frightened for 1 minute.',
  );
  expect(party.changes({ move: 'Fire Breath' }, Array(18).fill(1)).slot.offer.saveEdge).toBe('normal');
});

describe('concentration', () => {
  const holding = () => fight([ready('Tobrin', 3)], ['bandit', 'thug']).uses('Hold Person', [2]);

  test('keeps a monster paralyzed: it loses its turn, saves again, and a hit on it is critical', () => {
    const party = holding().does('act', [2, 12, 1, 1], { move: 'Warhammer' });
    expect(party.offered).toBe('Warhammer on Bandit: 15 is a critical hit, 3 bludgeoning.');
    party.does('apply').does('end turn', [13, 40, 1, 1]);
    expect(party.told.slice(-2)).toEqual([
      'Bandit: Loses a turn: paralyzed.',
      'Bandit: DC 13 Wisdom: 13 saves, and is no longer paralyzed.',
    ]);
  });

  test.each([
    [7, 'Hold Person', ['Hold Person']],
    [6, undefined, []],
  ])('on a Con save of %i + 3 against DC 10 leaves %s', (face, concentration, statuses) => {
    const party = holding().does('end turn', [2, 40, 19, 1, 1]).does('apply', [face]);
    expect([party.card.concentration, names(party.foe)]).toEqual([concentration, statuses]);
  });

  test('ends once its target has saved, at first or later', () => {
    expect(fight([ready('Tobrin', 3)], ['bandit']).uses('Hold Person', [20]).card.concentration).toBe(undefined);
    expect(holding().does('end turn', [13, 40, 1, 1]).card.concentration).toBe(undefined);
  });

  test('ends with another such spell', () => {
    const party = holding().uses('Bless');
    expect([party.card.concentration, names(party.foe), party.lastTold]).toEqual([
      'Bless',
      [],
      expect.stringContaining('Hold Person ends.'),
    ]);
    expect(party.does('act', [6, 4, 1], { move: 'Warhammer' }).offered).toContain('13 hits');
  });

  test('ends at 0 HP with no save, and frees the held though the damage came from the card', () => {
    const party = holding();
    party.withHeroes((heroes) => heroes.damage(0, String(party.card.left)));
    party.does('death save', [10]);
    expect([party.card.concentration, names(party.foe)]).toEqual([undefined, []]);
  });

  test('of a monster is tested by damage that the player enters', () => {
    const party = fight([plain('A')], ['cult fanatic'], first).uses('Hold Person', [CHARGE, 1], {}, [1]);
    party.act({ type: 'damage', id: 'cult fanatic 1', amount: 24 }, [10]);
    expect([party.told.at(-1), names(party.card)]).toEqual([
      'Cult fanatic: Takes 24. Concentration, DC 12: 11 fails, and Hold Person ends.',
      [],
    ]);
  });
});

describe('a dragon', () => {
  const tough = (name) => plain(name, { hp: 400 });
  const ones = ({ count }) => Array(count).fill(1);

  test('breathes once, and again only after a 5 or 6', () => {
    const party = fight([tough('A')], ['young red dragon'], first).uses('Fire Breath', ones);
    party.does('end turn', [4, 70, 1, 1, 1]);
    expect([party.lastTold, party.slot.offer.move]).toEqual([
      'Young red dragon: Fire Breath does not recharge (4).',
      'Bite, Claw ×2',
    ]);
    party.does('apply').does('end turn', [5, 70, 20, ...Array(16).fill(2)]);
    expect(party.offered).toBe('Fire Breath on A: DC 17 Dexterity: 20 saves, 16 fire.');
  });

  test('acts after each hero’s turn until its three actions are spent, and has them back on its own', () => {
    const party = fight([tough('A'), tough('B'), tough('C')], ['adult red dragon']);
    const taken = [0, 1, 2].map(() => {
      const { outOfTurn, offer } = party.does('end turn', ones).slot;
      if (outOfTurn) party.does('apply');
      return [outOfTurn, offer.move];
    });
    expect(taken).toEqual([
      ['legendary', 'Wing Attack'],
      ['legendary', 'Tail Attack'],
      [undefined, 'Frightful Presence, Bite, Claw ×2'],
    ]);
    expect(party.foe.spent).toEqual({});
  });

  test('frightens once, and the fear is saved against as each turn ends', () => {
    const party = fight([tough('A')], ['adult red dragon'], first)
      .does('act', [CHARGE, 2, 1, 1, 1])
      .does('apply');
    expect(party.does('act', [20, 3], { move: 'Sword' }).offered).toBe('Sword on Adult red dragon: 3 misses.');
    party.does('apply').does('end turn', [19, 1]).does('apply');
    expect(party.does('act', [CHARGE, 1, 1, 1]).slot.offer.move).toBe('Bite, Claw ×2');
    expect(names(party.card)).toEqual([]);
  });

  test('resists three failed saves that would hamper it, and no more', () => {
    const wizard = plain('A', {
      spells: [{ name: 'Hold Monster', level: 5 }],
      slots: [0, 0, 0, 0, 4],
      casting: { ability: 'int', dc: 19, toHit: 0 },
    });
    const party = fight([wizard], ['adult red dragon']);
    expect([1, 2, 3, 4].map(() => names(party.uses('Hold Monster', [1]).foe))).toEqual([[], [], [], ['Hold Monster']]);
  });
});

describe('what cannot be automated', () => {
  test('is shown when it matters: Pack Tactics with the bite, and a heated body when it is struck', () => {
    expect(reminded(fight([plain('A')], ['wolf'], first).does('act', [CHARGE, 1]))).toEqual(['Wolf, Pack Tactics']);
    expect(reminded(fight([plain('A')], ['azer']).does('act', [1], { move: 'Sword' }))).toEqual(['Azer, Heated Body']);
  });

  test('includes a death burst, as its owner dies', () => {
    const party = fight([plain('A')], ['magmin']);
    party.act({ type: 'damage', id: 'magmin 1', amount: 9 });
    expect(party.told.at(-2)).toMatch(/^Magmin, Death Burst: All within 10 ft\. when it dies: DC 11 Dex or 2d6 fire/);
  });

  test('includes what a monster is under, as it acts', () => {
    const party = fight([ready('Tobrin', 3)], ['zombie'])
      .uses('Turn Undead', [1])
      .does('end turn', [CHARGE, 1]);
    expect(reminded(party)).toEqual(['Zombie, Turn Undead']);
  });

  test('includes a charge, which one tap adds', () => {
    const party = fight([plain('A')], ['boar'], first).does('act', [CHARGE, 10, 2]);
    expect(party.changes({ options: { Charge: true } }, [5, 3]).offered).toBe(
      'Tusk on A: 13 hits, 8 slashing with Charge, DC 11 Strength: 3 fails, prone.',
    );
  });
});

test('a troll regenerates, unless it has been burned since its last turn', () => {
  const party = fight([ready('Saveth', 5, { hp: 99, left: 99 })], ['troll'])
    .uses('Shortsword', [19, 6])
    .does('end turn', [85]);
  expect(party.foe.left).toBe(84);
  party.does('apply').uses('Fire Bolt', [19, 19, 5, 5]).does('end turn', [1, 1, 1, 1]);
  expect([party.foe.left, party.lastTold]).toEqual([74, 'Troll: The fire damage stops its Regeneration.']);
});

test('a swarm at half its hit points bites for half', () => {
  const party = fight([plain('A')], ['swarm of rats'], first);
  party.act({ type: 'damage', id: 'swarm of rats 1', amount: 12 });
  expect(party.uses('Bites', [1, 10, 4]).card.left).toBe(46);
});

test('a grapple holds until it is escaped, or the grappler falls', () => {
  const party = fight([plain('A')], ['crocodile'], first).uses('Bite', [CHARGE, 15, 1]);
  expect([11, 12].map((face) => names(party.uses('Escape', [face]).card))).toEqual([['Bite'], []]);
  const other = fight([plain('A')], ['crocodile', 'crocodile'], first).uses('Bite', [CHARGE, 15, 1]);
  other.act({ type: 'damage', id: 'crocodile 1', amount: 99 });
  expect(names(other.card)).toEqual([]);
});

describe('a hero at 0 HP', () => {
  const dropped = () => fight([plain('A', { hp: 6 })], ['goblin'], first).uses('Scimitar', [CHARGE, 15, 4]);

  test('makes a death save each turn, and when stable the party has fallen', () => {
    const party = dropped();
    for (const face of [10, 4, 10, 10]) party.does('death save', [face]);
    expect(party.told.slice(-2)).toEqual([
      'A: death save: 10. A is stable at 0 HP.',
      'The party has fallen: Nobody is left to fight on.',
    ]);
  });

  test('who rolls a 20 has the rest of the turn', () => {
    const party = dropped().does('death save', [20]);
    expect([party.card.left, party.slot.who]).toEqual([1, '#0']);
  });

  test('fails twice for a blow in melee', () => {
    const party = fight([plain('A', { left: 0, deathSaves: { passed: 0, failed: 0 } }), plain('B')], ['goblin'], first);
    party.does('act', [CHARGE, 2, 15, 1, 1], { targets: ['#0'] }).does('apply');
    expect(party.card.deathSaves).toEqual({ passed: 0, failed: 2 });
  });
});

test('the surprised lose their first turn, and cannot react in it', () => {
  const party = fight([plain('A')], ['knight'], { surprised: 'monsters' });
  expect(party.uses('Sword', [19, 4]).foe.left).toBe(48);
  party.does('end turn');
  expect([party.game.round, party.slot.who]).toEqual([2, '#0']);
});

test('a hero can strike at a monster as it flees, which then goes on its way', () => {
  const party = fight([plain('A')], ['ogre'], first).does('act', [CHARGE], { move: 'Flee' });
  party.act({ type: 'interrupt', who: '#0' });
  party.uses('Sword', [15, 8]);
  expect([party.foe.left, party.offered]).toEqual([51, 'Flees.']);
});

test('a monster that joins rolls initiative as the next round opens', () => {
  const party = fight([plain('A')], ['goblin']);
  party.act({ type: 'add', kinds: [kind('wolf')] });
  party.does('end turn', [CHARGE, 1]).does('apply', [20]);
  expect(party.game.fight.turns.queue.map(({ who }) => who)).toEqual(['wolf 1', '#0', 'goblin 1']);
});

describe('the end of a fight', () => {
  test('shares the XP, and ends brief spells but not a lasting poison', () => {
    const party = fight([ready('Tobrin'), ready('Pell')], ['goblin', 'goblin', 'goblin']).uses('Bless');
    party.withHeroes((_, turn) =>
      turn.changeCard(0, (card) => ({ ...card, statuses: [...card.statuses, conditionStatus('poisoned')] })),
    );
    for (const number of [1, 2, 3]) party.act({ type: 'damage', id: `goblin ${number}`, amount: 7 });
    expect(party.lastTold).toBe('The fight is won: You beat 3 goblins: 150 XP, or 75 each.');
    expect(Object.values(party.state.cards).map((card) => [card.xp, names(card), card.concentration])).toEqual([
      [75, ['poisoned'], undefined],
      [75, [], undefined],
    ]);
  });

  test('leaves loot, which is taken once and follows a reroll', () => {
    const party = fight([plain('A'), plain('B')], ['goblin', 'goblin']);
    for (const number of [1, 2]) party.act({ type: 'damage', id: `goblin ${number}`, amount: 7 });
    party.act({ type: 'search' }, [5, 1, 2, 4, 20, 3]);
    party.act({ type: 'take loot' });
    expect(party.lastTold).toBe('Loot: A takes 2 gp; 4 sp; Potion of healing. B takes 1 gp; 3 sp.');
    expect(() => party.act({ type: 'take loot' })).toThrow('nothing to take');
    expect(() => party.act({ type: 'search' })).toThrow('Nobody is left');
    party.overrule({ line: 1, revision: { key: '/', afresh: true } }, [1, 2, 2, 2]);
    expect([party.card.purse, party.card.pack]).toEqual([{ sp: 4, cp: 3 }, []]);
  });
});

test('a reroll takes back what its step did to a card, and keeps what the player has done since', () => {
  const party = fight(
    [plain('A', { left: 0, deathSaves: { passed: 0, failed: 0 }, xp: 10 }), plain('B')],
    ['goblin'],
  ).does('death save', [20]);
  party.withHeroes((_, turn) => turn.changeCard(0, (card) => ({ ...card, xp: 35, purse: { gp: 3 } })));
  party.overrule({ line: 0, revision: { key: '/', afresh: true } }, [4]);
  expect(party.card).toMatchObject({ left: 0, deathSaves: { passed: 0, failed: 1 }, xp: 35, purse: { gp: 3 } });
  expect(party.told.filter((words) => words.includes('death save'))).toEqual([
    'A: death save: 4. A is dying: 0 saves made, 1 failed.',
  ]);
});
