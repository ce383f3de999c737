import { newCampaign } from '../../src/campaign/campaign.ts';
import { edited, editOf } from '../../src/campaign/edit.ts';
import { screenStateOf, withPlayed } from '../../src/campaign/screen-state.ts';
import { Heroes } from '../../src/play/heroes.ts';
import { journalOf } from '../../src/play/journal.ts';
import { Referee } from '../../src/play/referee.ts';
import { Turn } from '../../src/play/turn.ts';
import { lineOf, roll } from '../../src/roll/roll.ts';
import { builtIn, faces } from '../support.ts';

/** A campaign and its journal, changed as the browser changes them. It goes through storage at every change. */
export class Campaign {
  stored = newCampaign('c');
  /** Oldest first. */
  journal = [];
  history = [];
  library = builtIn();

  constructor(rules, values = {}) {
    this.rules = rules;
    this.stored.state.values = values;
  }

  get state() {
    return this.stored.state;
  }
  get screen() {
    return screenStateOf(this.state, this.rules);
  }
  get game() {
    return this.screen.game;
  }
  get lines() {
    return this.screen.last?.lines ?? [];
  }
  get told() {
    return this.journal.map(({ title, text }) => `${title}: ${text}`);
  }
  get inForce() {
    return this.state.effects.map(({ title }) => title);
  }

  change(made) {
    const edit = editOf('', this.stored, made, 0);
    this.history.push({ state: this.state, journal: this.journal });
    this.stored = structuredClone(edit.after);
    this.journal = edited(this.journal, { entries: structuredClone(edit.entries) }).toReversed();
  }

  play(kind, move, dice, rules) {
    const { state, written } = this.stored;
    const referee = new Referee(rules, this.library, Array.isArray(dice) ? faces(dice) : dice, state.party);
    const played = referee[kind](screenStateOf(state, rules), move, state);
    this.change(withPlayed(state, rules, played, written + 1, kind !== 'act'));
    return played.play.game;
  }

  /** Dice are a list of all the faces that it should throw, or a source. Other `rules` play another screen. */
  act(action, dice = [], rules = this.rules) {
    return this.play('act', action, dice, rules);
  }

  overrule(overruling, dice = []) {
    return this.play('overrule', overruling, dice, this.rules);
  }

  replace(action, dice = []) {
    return this.play('replace', action, dice, this.rules);
  }

  /** Changes the party outside any game, as a card does. */
  withHeroes(work, dice = []) {
    const turn = new Turn(this.library, this.state, Array.isArray(dice) ? faces(dice) : dice, this.state.party);
    work(new Heroes(turn), turn);
    this.change({ state: { ...this.state, ...turn.standing }, lines: journalOf(turn) });
  }

  /** Sets values, as a picker does. */
  pick(values) {
    this.change({ state: { ...this.state, values: { ...this.state.values, ...values } } });
  }

  /** Rolls outside any game, as the tray does. */
  roll(request, dice = faces([])) {
    const outcome = roll(this.library, request, this.state, dice);
    this.change({ state: { ...this.state, ...outcome.state }, lines: [lineOf(outcome.roll)] });
  }

  undo() {
    const { state, journal } = this.history.pop() ?? this;
    Object.assign(this, { stored: { ...this.stored, state }, journal });
  }
}
