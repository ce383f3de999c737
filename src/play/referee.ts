import { attempt, Fault } from '../dice/fault.ts';
import { rollFormula } from '../dice/roll.ts';
import type { Dice } from '../dice/source.ts';
import { seededDice } from '../dice/seeded.ts';
import type { Line, Revision } from '../roll/roll.ts';
import type { Library } from '../table/table.ts';
import { withChanges } from './changes.ts';
import { journalOf } from './journal.ts';
import type { Needs } from './needs.ts';
import { differences, overrides } from './overrides.ts';
import type { Party } from './party.ts';
import { correctionBetween, folded, type Score } from './remarks.ts';
import type { Spend } from './spends.ts';
import { resumed, stepFrom, type Step, type StoredStep } from './step.ts';
import type { Fighting, Told } from './told.ts';
import { Turn, type EarlierRoll, type PlayLibrary, type PlayState, type Standing } from './turn.ts';

/** A system's rules. Its game and actions are plain data, and `reduce` changes neither. */
export interface Rules<Game, Action> {
  /** The name of its play screen. */
  name: string;
  /** The tables that `reduce` rolls by id. */
  tables: string[];
  /** The tables that its screen's own buttons lead to. The journal leaves out a row's links to them. */
  ways?: readonly string[];
  /** What it needs of its tables, by id. A function can work that out from the tables that there are. */
  needs?: Needs | ((library: Library) => Needs);
  /** It reads `turn.compendium`, which is then fetched before play. */
  readsCompendium?: boolean;
  start: Game;
  /** Throws a Fault, which the player reads, for an action that the rules do not allow. */
  reduce(game: Game, action: Action, turn: Turn): Game;
  /** Its figures, by name. When an action changes one and writes nothing, the journal records a correction. */
  score?(game: Game): Score;
  /** For a step that is part of a fight, which the journal folds to one line. */
  fighting?(before: Game, after: Game): Fighting | undefined;
}

export interface Play<Game, Action> {
  game: Game;
  last?: StoredStep<Game, Action>;
}

export interface Played<Game, Action> {
  play: { game: Game; last?: Step<Game, Action> };
  state: Standing;
  /** None, after a quiet action. */
  lines: Line[];
  /** The same lines as journal entries. After an overruling, they replace the step's earlier ones. */
  journal: Told[];
}

/** A change to one line of the last step. */
export interface Overruling<Action> {
  line: number;
  revision: Revision | Spend;
  /** An action to play before the step from now on, such as setting one of its dice to a face. */
  first?: Action;
}

/** Plays games by their rules, and lets the player overrule the last step's dice. */
export class Referee<Game, Action> {
  constructor(
    private readonly rules: Rules<Game, Action>,
    private readonly library: PlayLibrary,
    private readonly dice: Dice,
    private readonly party: Party = [],
  ) {}

  /** An action that writes lines begins a step. A quiet one joins the last. */
  act(play: Play<Game, Action>, action: Action, state: PlayState): Played<Game, Action> {
    const fresh = stepFrom(play.game, state);
    const turn = new Turn(this.library, fresh.began, this.dice, this.party);
    const game = this.reduce(play.game, action, turn);
    if (turn.lines.length > 0) return this.played({ ...fresh, actions: [action] }, game, turn);

    const step = play.last ? resumed(play.last, state) : fresh;
    const remarks = folded([...step.remarks, ...turn.remarks]);
    // A step with no dice is never played over.
    const later = step.lines.some(({ roll }) => roll) ? [...step.later, { action }] : [];
    const last = play.last || remarks.length > 0 ? { ...step, later, remarks, ended: turn.standing } : undefined;
    return { play: { game, last }, state: turn.standing, lines: [], journal: [] };
  }

  /** Plays the last step over as it began, with one roll changed, and then all that has happened since. */
  overrule(
    { last }: Play<Game, Action>,
    { line, revision, first }: Overruling<Action>,
    state: PlayState,
  ): Played<Game, Action> {
    if (!last?.lines[line]?.roll) throw new Fault('That roll is no longer the latest. Undo back to it.');
    const step = resumed(last, state);
    const actions = first === undefined ? step.actions : [first, ...step.actions];
    return this.playedOver(step, actions, line, this.revisionOf(revision));
  }

  /** Plays the last step over with another action in the place of its own. The dice stand wherever they still apply. */
  replace({ last }: Play<Game, Action>, action: Action, state: PlayState): Played<Game, Action> {
    if (!last?.lines.some(({ roll }) => roll)) throw new Fault('That step is no longer the latest. Undo back to it.');
    const step = resumed(last, state);
    return this.playedOver(step, step.actions.with(-1, action));
  }

  private playedOver(step: Step<Game, Action>, actions: Action[], line?: number, revision?: Revision) {
    const party = step.party ?? this.party;
    const earlier = (changed?: Revision) =>
      step.lines.flatMap((one, at): EarlierRoll[] =>
        one.roll ? [{ line: one, revision: at === line ? changed : undefined }] : [],
      );
    const turn = new Turn(this.library, step.began, this.dice, party, earlier(revision));
    let game = actions.reduce((now, action) => this.rules.reduce(now, action, turn), step.game);

    // The game as it would be with no overruling.
    let otherwise = this.tried(step.game, step.actions, step.began, party, earlier()) ?? game;
    const overruled = differences(otherwise, game);
    const later: typeof step.later = [];
    for (const next of step.later) {
      if ('changes' in next) turn.standing = withChanges(turn.standing, next.changes);
      else {
        const to = this.tried(game, [next.action], turn.standing, party);
        otherwise = this.tried(otherwise, [next.action], turn.standing, party) ?? otherwise;
        // It needed the old result, or would hide the new one, so it goes with the old.
        if (to === undefined || overrides(overruled, game, to, otherwise)) continue;
        game = this.reduce(game, next.action, turn);
      }
      later.push(next);
    }
    return this.played({ ...step, actions, later, party: undefined }, game, turn);
  }

  private revisionOf(revision: Revision | Spend): Revision {
    if (!('spend' in revision)) return revision;
    const { key, spend, on = 'roll', points = 1 } = revision;
    return { key, bonus: { [on]: rollFormula(spend, this.dice, undefined, 'Spending').total, points } };
  }

  private reduce(game: Game, action: Action, turn: Turn): Game {
    const written = () => turn.lines.length + turn.remarks.length;
    const before = written();
    const after = this.rules.reduce(game, action, turn);
    if (this.rules.score && written() === before) {
      turn.remarks.push(...correctionBetween(this.rules.score(game), this.rules.score(after)));
    }
    return after;
  }

  /** The game that these actions would give, unless the rules refuse them. The player is asked for no dice. */
  private tried(game: Game, actions: Action[], state: PlayState, party: Party, earlier?: EarlierRoll[]) {
    const turn = new Turn(this.library, state, seededDice(0), party, earlier);
    return attempt(
      () => actions.reduce((now, action) => this.rules.reduce(now, action, turn), game),
      () => {},
    );
  }

  private played(step: Step<Game, Action>, game: Game, turn: Turn): Played<Game, Action> {
    const { standing: state, lines, remarks, passed } = turn;
    return {
      play: { game, last: { ...step, ended: state, lines, remarks: folded(remarks), passed } },
      state,
      lines,
      journal: journalOf(turn, this.rules.ways, this.rules.fighting?.(step.game, game)),
    };
  }
}
