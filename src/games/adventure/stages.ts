// What happens as the adventure moves from one stage to the next.
import {
  hasCards,
  headlineOf,
  lootIn,
  seatsOf,
  SEEKS_CLUES,
  takeLoot,
  textOf,
  type Pin,
  type Turn,
} from 'rollbook/game';
import { inWords } from '../fights/fight.ts';
import {
  askOf,
  foesOf,
  headingOf,
  lairOf,
  minionsOf,
  PARTS,
  titleOf,
  valuesOf,
  villainOf,
  wordsOf,
  type Adventure,
} from './adventure.ts';
import { hasOutcomes, ON_CARD, OUTCOME, revealed } from './parts.ts';

export const TABLES = {
  sign: 'villain/clues',
  terrain: 'lair/terrain-feature',
  caught: 'lair/caught',
  hoard: 'treasure/hoard',
  looseEnd: 'adventure/loose-end',
};

const threadOf = (game: Adventure): Pin => ({
  kind: 'thread',
  key: `adventure ${game.began}`,
  name: `${villainOf(game)}’s hold on ${lairOf(game)}`,
});

export function accepted(offer: Adventure, began: number, turn: Turn): Adventure {
  const game: Adventure = { ...offer, stage: 'town', began, lastClue: began };
  const { meeting, lair, road, reward, town, patron } = game.parts;
  turn.scene(titleOf(game));
  turn.set(SEEKS_CLUES, 1);
  const told = {
    Patron: wordsOf(meeting),
    Goal: askOf(game),
    Lair: wordsOf(lair),
    Journey: wordsOf(road),
    Reward: wordsOf(reward),
  };
  for (const [title, text] of Object.entries(told)) turn.note(title, text, ON_CARD);
  const job = meeting!.own === undefined ? headingOf(meeting).toLowerCase() : undefined;
  const notes = `Lives in ${wordsOf(town)}, and sent you after ${villainOf(game)}.`;
  turn.pin({ kind: 'person', name: wordsOf(patron), job, attitude: 'friendly', notes });
  turn.pin({ kind: 'place', name: wordsOf(town), notes: `Home of ${wordsOf(patron)}.` });
  turn.pin({ ...threadOf(game), notes: `${wordsOf(patron)} has asked you to end it.` });
  turn.note('A first clue', `${wordsOf(patron)} tells you what is known of ${wordsOf(game.parts.villain)}.`);
  return revealed(game, turn);
}

export function arrived(game: Adventure, turn: Turn): Adventure {
  turn.scene(`In sight of ${lairOf(game)}`);
  turn.note(
    'You arrive',
    `This is ${lairOf(game)}, and ${minionsOf(game)} hold it. What you hear and see nearby is a clue.`,
  );
  turn.table(TABLES.sign, { title: `A sign of ${villainOf(game)}`, values: valuesOf(game) });
  return revealed({ ...game, stage: 'lair' }, turn);
}

/** How the villain looks and behaves is plain once you meet, whatever clues you have missed. */
export function confronted(game: Adventure, turn: Turn): Adventure {
  const [leader, ...guards] = foesOf(game);
  turn.scene(`Face to face with ${villainOf(game)}`);
  const what = leader ? ` is ${inWords([{ ...leader, called: undefined }])}` : ' is here';
  turn.note(
    'The villain',
    `${wordsOf(game.parts.villain)},${what}${guards.length > 0 ? `, with ${inWords(guards)}` : ''}.`,
  );
  turn.table(TABLES.caught, { title: `You find ${villainOf(game)}` });
  const seen = revealed(revealed({ ...game, stage: 'showdown' }, turn, 'feature'), turn, 'disposition');
  turn.table(TABLES.terrain, { title: 'The ground' });
  return seen;
}

const endOf = (game: Adventure) => `The end of ${titleOf(game).replace(/^The /, 'the ')}`;

function pay({ parts: { reward, patron } }: Adventure, turn: Turn) {
  const seats = seatsOf(turn, turn.heroes.length);
  const loot = reward!.own === undefined && hasCards(seats) && lootIn([reward!.line.roll!.result]);
  const taken = loot
    ? takeLoot(
        turn,
        loot,
        seats.map(({ at }) => at),
      )
    : '';
  turn.note(`${wordsOf(patron)} pays`, `${wordsOf(reward)} ${taken}`.trim());
}

export function won(game: Adventure, turn: Turn): Adventure {
  const [goal, values] = [game.parts.goal!, valuesOf(game)];
  turn.scene(endOf(game));
  if (goal.own === undefined && hasOutcomes(turn)) {
    const row = goal.line.roll!.result.landing?.row;
    turn.table(PARTS.goal[1], { row, column: OUTCOME, values, title: `${villainOf(game)} is beaten` });
  } else turn.note(`${villainOf(game)} is beaten`, `You have done what ${wordsOf(game.parts.patron)} asked.`);
  turn.table(TABLES.hoard, { values: { cr: foesOf(game)[0]?.cr ?? '1' }, title: `${villainOf(game)}’s hoard` });
  pay(game, turn);
  const end = turn.table(TABLES.looseEnd, { values, title: 'A loose end' });
  turn.pin({ ...threadOf(game), isClosed: true });
  turn.pin({ kind: 'place', name: lairOf(game), notes: `Where you beat ${villainOf(game)}.` });
  turn.pin({ kind: 'thread', name: headlineOf(end).replace(/^The /, 'the '), notes: textOf(end) });
  turn.pass('quest ends');
  return { ...game, stage: 'won' };
}

/** Its thread stays open. */
export function lost(game: Adventure, turn: Turn): Adventure {
  turn.scene(endOf(game));
  turn.note(
    'Given up',
    `${villainOf(game)} still holds ${lairOf(game)}, and ${wordsOf(game.parts.town)} must bear it.`,
  );
  turn.pass('quest ends');
  return { ...game, stage: 'lost' };
}
