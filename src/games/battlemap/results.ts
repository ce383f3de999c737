import {
  nameIn,
  nodesOf,
  numberOf,
  pointsSpentOn,
  textOf,
  type Reference,
  type Result,
  type Turn,
} from 'rollbook/game';
import { isOn, kindsIn } from '../fights/fight.ts';
import { foesIn } from '../fights/foes.ts';
import { placed, ranked, withMonsterAlly, withNecromancy } from './arrivals.ts';
import { isLost, RANKS, TABLES, type Battlemap, type Effect } from './game.ts';
import { RESULT_TAGS } from './needs.ts';
import { withSpoils } from './spoils.ts';
import { withAllAttacking, withEnemiesActing } from './turns.ts';

type ResultTag = ReturnType<typeof RESULT_TAGS.on>[number];

/** Rolls a table as this quest sees it, whatever another screen has since done to the site's variables. */
export function rollOn(game: Battlemap, id: string, turn: Turn, options: Partial<Reference> & { title?: string } = {}) {
  const { place, crawl, environment } = game.setup;
  return turn.table(id, { ...options, values: { place, crawl, environment, heroes: game.heroes.length } });
}

export function withClue(game: Battlemap, turn: Turn): Battlemap {
  if (!isLost(game)) return { ...game, clues: game.clues + 1 };
  turn.note('Lost', 'You gain no Clue Point.');
  return game;
}

/** A row's bold words name its effect, and the rest describe it. */
function withEffect(
  game: Battlemap,
  node: Result,
  turn: Turn,
  until: Effect['until'],
  does?: Effect['does'],
): Battlemap {
  const bold = node.pieces.find((piece) => typeof piece === 'object' && piece.kind === 'bold');
  const name = bold ? nameIn(node, turn.library) : node.label;
  const effect = { name, text: textOf({ pieces: node.pieces.filter((piece) => piece !== bold) }), until, does };
  return { ...game, effects: [...game.effects.filter((other) => other.name !== name), effect] };
}

function withInspiration(game: Battlemap, both: boolean, turn: Turn): Battlemap {
  const lacking = game.heroes.findIndex((hero) => !hero.inspired);
  if (!both && lacking >= 0) turn.note('Inspiration', `${turn.hero(lacking)} has it.`);
  return {
    ...game,
    heroes: game.heroes.map((hero, at) => (both || at === lacking ? { ...hero, inspired: true } : hero)),
  };
}

function withTag(game: Battlemap, { name: tag, argument = '' }: ResultTag, node: Result, turn: Turn): Battlemap {
  switch (tag) {
    case 'lost':
      return withEffect(game, node, turn, game.round + (numberOf(argument) ?? 0), 'lost');
    case 'necromancy':
      return withNecromancy(game, numberOf(argument) ?? 1, turn);
    case 'clue':
      return withClue(game, turn);
    case 'puzzle':
      return { ...game, puzzle: true };
    case 'inspiration':
    case 'both inspired':
      return withInspiration(game, tag === 'both inspired', turn);
    case 'one round':
      return withEffect(game, node, turn, 'event');
    case 'noticed':
      return withEffect(game, node, turn, 'fight');
    case 'sidekick':
      return withEffect(game, node, turn, 'quest', 'sidekick');
    case 'skip monster roll':
      return { ...game, allAttack: true };
    case 'ambush':
      return isOn(game.fight)
        ? withAllAttacking(game, nameIn(node, turn.library))
        : played(game, TABLES.encounter, turn);
    case 'ally':
      return withMonsterAlly(game, turn);
    case 'fight': {
      const ranks = RESULT_TAGS.on(node).flatMap(({ name }) => RANKS.filter((rank) => rank === name));
      const arrivals = ranks.map((rank) => ranked(game, rank, turn));
      return placed(game, arrivals, turn);
    }
    default:
      return game;
  }
}

/** Rolls a table and does the bookkeeping for every row that comes up. */
export function played(game: Battlemap, id: string, turn: Turn, title?: string): Battlemap {
  const result = rollOn(game, id, turn, { title });
  const clues = turn.pay(pointsSpentOn(result), game.clues, 'Clue Point');
  const nodes = nodesOf(result);
  const after = nodes.reduce(
    (now, node) => RESULT_TAGS.on(node).reduce((then, tag) => withTag(then, tag, node, turn), now),
    { ...game, clues, spendable: clues },
  );
  const met = placed(after, kindsIn(foesIn(result)), turn);
  const acting = id === TABLES.monsters ? withEnemiesActing(met, result, turn) : met;
  return nodes.filter((node) => RESULT_TAGS.has(node, 'if won')).reduce(withSpoils, acting);
}
