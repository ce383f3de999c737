// Who acts and when, for heroes who have cards. The Monster roll says which enemies act, except under initiative.
import { hasCards, heroId, nameIn, seatOf, SURGE, type Result, type Turn } from 'rollbook/game';
import { Battle, WORKING } from '../fights/battle.ts';
import { countsOf, crValue, idOf, isOn, labelOf, standing, type Fight, type Foe } from '../fights/fight.ts';
import { advance } from '../fights/turns/advance.ts';
import { slotsOf } from '../fights/turns/initiative.ts';
import { NO_TURNS, type Option, type Place, type Slot } from '../fights/turns/slots.ts';
import { hasInitiative, seatsIn, type Battlemap } from './game.ts';
import { RESULT_TAGS } from './needs.ts';

const ATTACK: Option[] = ['any attack'];
const HEAL: Option[] = ['defends', 'surges', 'waits'];

/** By the face of each enemy's d4. */
const DEFENCES: [text: string, options: Option[]][] = [
  ['It takes its healing surge.', ['surges', 'waits']],
  ['It shoves.', ['shoves anyway', 'waits']],
  ['It Dodges if it is in melee. If not, it Hides.', ['dodges', 'waits']],
  ['It Disengages and runs if it is in melee. If not, it Hides.', ['waits']],
];

const slot = (foe: Foe, name: string, options: Option[], text?: string): Slot => ({
  who: idOf(foe),
  tactic: { name, options, text },
});

const withQueue = (game: Battlemap, queue: Slot[]): Battlemap =>
  game.fight.turns ? { ...game, fight: { ...game.fight, turns: { ...game.fight.turns, queue } } } : game;

/** Whoever has not had their turn by the next roll goes without. */
export const withTurnsOver = (game: Battlemap): Battlemap => withQueue(game, []);

export const withAllAttacking = (game: Battlemap, name: string): Battlemap =>
  withQueue(game, [...(game.fight.turns?.queue ?? []), ...standing(game.fight).map((foe) => slot(foe, name, ATTACK))]);

function drawn(foes: Foe[], fight: Fight, turn: Turn): Foe {
  if (foes.length < 2) return foes[0]!;
  const title = `Which enemy: ${foes.map((foe, at) => `${at + 1} ${labelOf(foe, fight)}`).join(', ')}`;
  return foes[turn.roller(`d${foes.length}`, title, `${WORKING}which enemy`) - 1]!;
}

/** What each enemy does under a row of the Monster roll. One with no options holds back. */
function actingUnder(result: Result, fight: Fight, turn: Turn): Slot[] {
  const foes = standing(fight);
  const name = nameIn(result, turn.library);
  const is = (tag: Parameters<typeof RESULT_TAGS.count>[1]) => RESULT_TAGS.count(result, tag) > 0;
  const ranked = (rank: unknown) => foes.filter((foe) => foe.rank === rank);
  const firstOf = (...groups: Foe[][]) => groups.find((group) => group.length > 0) ?? foes;
  const only = (attackers: Foe[]) => foes.map((foe) => slot(foe, name, attackers.includes(foe) ? ATTACK : []));
  const isWounded = ({ left, hp }: Foe) => left < hp;

  if (is('all heal')) return foes.map((foe) => slot(foe, name, isWounded(foe) ? HEAL : []));
  if (is('wounded heal') && foes.length > 1) return foes.map((foe) => slot(foe, name, isWounded(foe) ? HEAL : ATTACK));
  if (is('wounded heal') || is('all attack')) return only(foes);
  if (is('all defend')) {
    return foes.map((foe) => {
      const [text, options] = DEFENCES[turn.roller('d4', `${labelOf(foe, fight)}: ${name}`, `${WORKING}defence`) - 1]!;
      return slot(foe, name, options, text);
    });
  }
  if (is('one attacks twice')) {
    const one = drawn(firstOf(ranked(turn.value('berserker'))), fight, turn);
    const twice = slot(one, name, ['names its target', ...ATTACK]);
    return [{ ...twice, outOfTurn: 'reaction' }, ...foes.map((foe) => (foe === one ? twice : slot(foe, name, [])))];
  }
  if (is('one shoots')) {
    const hasBow = (foe: Foe) =>
      turn.compendium.find('monster', foe.name)?.actions.some(({ attack }) => attack?.includes('ranged'));
    const archer = foes.find(hasBow);
    return foes.map((foe) =>
      foe === archer ? slot(foe, name, ['shoots'], 'It runs from you first.') : slot(foe, name, ATTACK),
    );
  }
  if (is('two attack')) {
    if (foes.length <= 2) return only(foes);
    const first = drawn(foes, fight, turn);
    return only([
      first,
      drawn(
        foes.filter((foe) => foe !== first),
        fight,
        turn,
      ),
    ]);
  }
  if (is('soldiers attack')) {
    return only(firstOf(ranked('soldier'), foes.toSorted((a, b) => crValue(b.cr) - crValue(a.cr)).slice(1, 2)));
  }
  if (is('leaders attack')) {
    const [soldier] = ranked('soldier');
    return only(firstOf(ranked('leader'), soldier ? [soldier, ...ranked('minion').slice(0, 1)] : []));
  }
  return only([]);
}

export const withEnemiesActing = (game: Battlemap, result: Result, turn: Turn): Battlemap =>
  game.fight.turns && isOn(game.fight) ? withQueue(game, actingUnder(result, game.fight, turn)) : game;

/** A sidekick goes after the heroes. */
function orderOf(game: Battlemap, turn: Turn): Place[] {
  const last = Math.min(...game.heroes.map(({ initiative }) => initiative));
  const heroes = seatsIn(game, turn).map(({ at }) => ({
    who: heroId(at),
    initiative: game.heroes[at]?.initiative ?? last,
  }));
  const names = hasInitiative(game) ? [...countsOf(standing(game.fight)).keys()] : [];
  return [...heroes, ...names.map((who) => ({ who, initiative: game.foeInitiative ?? 0 }))];
}

/** After any action: begins the turns of a new fight, and adds each new round's to the queue. */
export function withTurnsKept(before: Battlemap, game: Battlemap, isStep: boolean, turn: Turn): Battlemap {
  const seats = seatsIn(game, turn);
  if (!isOn(game.fight) || !hasCards(seats)) {
    const { turns, ...fight } = game.fight;
    return turns ? { ...game, fight } : game;
  }
  const isNew = !game.fight.turns || game.stage !== before.stage;
  if (!isNew && !isStep) return game;
  const battle = new Battle(isNew ? { ...game.fight, turns: NO_TURNS } : game.fight, seats, turn);
  if (isNew ? !game.monstersDue : game.round > before.round) {
    const order = orderOf(game, turn);
    const queue = [...battle.turns.queue, ...slotsOf(order, game.fight)];
    battle.changeTurns({ queue, tactics: {}, order: hasInitiative(game) ? order : undefined });
  }
  advance(battle);
  return { ...game, fight: battle.fight };
}

/** The quest keeps count of who has had their one surge. */
export function withSurgeSpent(game: Battlemap, { turns }: Fight): Battlemap {
  const [applied] = turns?.queue ?? [];
  const surged = applied?.offer?.move === SURGE ? seatOf(applied.who) : undefined;
  return { ...game, heroes: game.heroes.map((hero, at) => (at === surged ? { ...hero, surged: true } : hero)) };
}
