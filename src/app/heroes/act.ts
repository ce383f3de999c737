// Changes to the party that are made outside any game's steps. Each is saved, and can be undone.
import { signal } from '@preact/signals';
import type { CampaignState, Effect, Entry } from '../../campaign/campaign.ts';
import { withEffectsPassed } from '../../campaign/screen-state.ts';
import type { Card } from '../../creatures/card.ts';
import { checkDice, checkName, type Check } from '../../creatures/checks.ts';
import { failsSave } from '../../creatures/conditions.ts';
import type { Edge } from '../../creatures/d20.ts';
import { Fault } from '../../dice/fault.ts';
import { parseFormula } from '../../dice/parse.ts';
import { Heroes } from '../../play/heroes.ts';
import { journalOf } from '../../play/journal.ts';
import { heroName, seatsOf } from '../../play/party.ts';
import { Turn } from '../../play/turn.ts';
import { lineOf, roll, type Request } from '../../roll/roll.ts';
import { valueOf } from '../../table/variable.ts';
import { compendium } from '../compendium/load.ts';
import { act } from '../store/act.ts';
import { guarded } from '../store/errors.ts';
import { library } from '../table-store/table-store.ts';
import { showEntry } from '../tray/state.ts';

/** While a drawer covers the tray, the entries that it has to show. */
export const shownInDrawer = signal<Entry[]>();

/** What the player has asked for on the next roll. */
export const nextEdge = signal<Edge>('normal');

function show(entries?: Entry[]) {
  if (!entries?.length) return;
  nextEdge.value = 'normal';
  if (shownInDrawer.value) shownInDrawer.value = entries;
  else showEntry(entries[0]!.number);
}

/** The heroes who are out adventuring. A site with no count of heroes has as many as have cards. */
export function partyOf({ party, cards = {}, values }: CampaignState) {
  const count = library.variables.heroes ? Number(valueOf('heroes', values, library.variables)) : 2;
  return seatsOf({ party, cards }, count);
}

export function withHeroes(
  label: string,
  work: (heroes: Heroes, turn: Turn, state: CampaignState) => Partial<CampaignState> | void,
) {
  return guarded(async () => {
    const entries = await act(label, (state, dice) => {
      const turn = new Turn({ ...library, compendium: compendium.value }, state, dice, state.party);
      const more = work(new Heroes(turn), turn, state);
      return {
        state: { ...withEffectsPassed(state, [], turn.passed as Effect[]), ...turn.state, cards: turn.cards, ...more },
        lines: journalOf(turn),
      };
    });
    show(entries);
    return entries;
  });
}

/** A correction, which the journal is not told of. */
export const changeCard = (label: string, at: number, change: (card: Card) => Card) =>
  withHeroes(label, (heroes, turn) => {
    turn.changeCard(at, change);
    heroes.release();
  });

/** Against a DC, the result is success or failure, so that a reroll settles it afresh. */
function checkRequest(dice: string, dc?: number): Request {
  const formula = parseFormula(dice);
  if (dc === undefined) return { part: { kind: 'formula', formula } };
  const options = [
    { range: { min: -99, max: dc - 1 }, text: ['Failure'] },
    { range: { min: dc, max: 999 }, text: ['Success'] },
  ];
  return { part: { kind: 'choice', dice: formula, options } };
}

export function rollCheck(at: number, check: Check, dc?: number) {
  const asked = nextEdge.value;
  return guarded(async () => {
    const entries = await act(`the ${checkName(check)}`, (state, source) => {
      const card = state.cards?.[at];
      if (!card) throw new Fault('That hero no longer has a card.');
      const { dice, edge } = checkDice(card, check, asked);
      const parts = [checkName(check), dc !== undefined && `DC ${dc}`, edge !== 'normal' && edge];
      const title = `${heroName(state.party, at)}: ${parts.filter(Boolean).join(', ')}`;
      if ('save' in check && failsSave(card, check.save))
        return { state, lines: [{ title, text: 'Failure, with no roll.' }] };
      return { state, lines: [lineOf(roll(library, checkRequest(dice, dc), state, source, title).roll, title)] };
    });
    show(entries);
  });
}
