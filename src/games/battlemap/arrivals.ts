import { capitalised, checkDice, plus, type Turn } from 'rollbook/game';
import { monsterNamed } from '../fights/bestiary.ts';
import {
  crValue,
  idOf,
  inWords,
  isOn,
  joined,
  kindOf,
  labelOf,
  standing,
  withFoe,
  type Arrival,
  type Foe,
} from '../fights/fight.ts';
import { killedBetween } from '../fights/menace.ts';
import { fought, type FightAction } from '../fights/wounds.ts';
import { isFull, seatsIn, TABLES, type Battlemap, type Rank } from './game.ts';
import { rankedMonsters } from './ranks.ts';

export const ranked = (game: Battlemap, rank: Rank, turn: Turn): Arrival => ({
  ...rankedMonsters(game.setup, Number(turn.value('level')), turn.library)[rank],
  rank,
});

export function withInitiative(game: Battlemap, turn: Turn): Battlemap {
  const heroes = game.heroes.map((hero, at) => {
    const card = turn.cards[at];
    const dice = card ? checkDice(card, { initiative: true }).dice : `d20${plus(hero.bonus)}`;
    return { ...hero, initiative: turn.dice(dice, `Initiative: ${turn.hero(at)}`, `initiative ${at}`) };
  });
  return {
    ...game,
    heroes,
    foeInitiative: isOn(game.fight) ? turn.dice('d20', 'Initiative: monsters', 'initiative') : undefined,
  };
}

/** Adds monsters to the list. Nobody makes another Move roll this round. */
export function withArrivals(game: Battlemap, arrivals: Arrival[]): Battlemap {
  // Being noticed bears on this fight's surprise, so it stays in view for the round.
  const effects = game.effects.map((effect) =>
    effect.until === 'fight' && !isOn(game.fight) ? { ...effect, until: game.round } : effect,
  );
  return { ...game, effects, fight: joined(game.fight, arrivals), moved: game.heroes.length };
}

/** Monsters that were typed in have no passive Perception on record. */
function surprise(arrivals: Arrival[]): string {
  const best = Math.max(...arrivals.map(({ name }) => monsterNamed(name)?.passivePerception ?? NaN));
  return ` Check for surprise${best ? ` (passive Perception ${best})` : ''}.`;
}

/** Brings monsters onto the map: d12 squares away, or in the simplified crawl with fresh initiative. */
export function placed(game: Battlemap, arrivals: Arrival[], turn: Turn): Battlemap {
  if (arrivals.length === 0) return game;
  const after = withArrivals(game, arrivals);
  if (!isFull(game)) return isOn(game.fight) ? after : withInitiative(after, turn);
  turn.note('On the map', `${capitalised(inWords(arrivals))}.${isOn(game.fight) ? '' : surprise(arrivals)}`);
  const fight = after.fight.foes.slice(-arrivals.length).reduce((now, foe) => {
    const away = turn.dice('d12', `Squares away: ${labelOf(foe, now)}`, `away ${idOf(foe)}`);
    return withFoe(now, idOf(foe), { away });
  }, after.fight);
  return { ...after, fight };
}

export function withMonsterAlly(game: Battlemap, turn: Turn): Battlemap {
  const [weakest] = standing(game.fight).toSorted((a, b) => crValue(a.cr) - crValue(b.cr));
  const like = game.stage === 'boss' ? ranked(game, 'minion', turn) : (weakest ?? game.lastKill);
  if (like) return placed(game, [{ ...kindOf(like), rank: like.rank }], turn);
  turn.note('No effect', 'You have killed nothing yet.');
  return game;
}

/** The last kill gets up with this share of its hit points. */
export function withNecromancy(game: Battlemap, share: number, turn: Turn): Battlemap {
  const { lastKill } = game;
  if (game.stage === 'boss') return game;
  if (!lastKill || lastKill.risen) {
    turn.note('No effect', 'There is nobody to raise.');
    return game;
  }
  const left = Math.max(1, Math.floor(lastKill.hp * share));
  turn.note('On the map', `The ${lastKill.name} rises where it fell, with ${left} HP.`);
  return { ...withArrivals(game, [{ ...lastKill, left }]), lastKill: { ...lastKill, risen: true } };
}

function withKill(game: Battlemap, kill: Foe, turn: Turn): Battlemap {
  let { fight } = game;
  if (game.setup.treasure && !kill.searched && game.stage !== 'boss') {
    turn.table(TABLES.treasure, {
      values: { cr: kill.cr },
      title: `Treasure: ${labelOf(kill, fight)}`,
      key: idOf(kill),
    });
    fight = withFoe(fight, idOf(kill), { searched: true });
  }
  // Should it rise again, its pockets are as empty as you left them.
  const lastKill = { ...kindOf(kill), rank: kill.rank, searched: game.setup.treasure };
  return { ...game, fight, lastKill };
}

/** Turns, wounds and the like, with what a kill means for the quest. */
export function withFought(game: Battlemap, action: FightAction, turn: Turn): Battlemap {
  const fight = fought(game.fight, action, seatsIn(game, turn), turn);
  const kills = action.type === 'damage' || action.type === 'apply' ? killedBetween(game.fight, fight) : [];
  return kills.reduce((now, kill) => withKill(now, kill, turn), { ...game, fight });
}
