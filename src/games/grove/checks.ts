import { checkBonus, plus, type Card, type Check as CardCheck, type Turn } from 'rollbook/game';
import { CHECKS, UNPLANTED, type Check, type Grove } from './grove.ts';
import type { GroveRow } from './rows.ts';

/** The levels of exhaustion at which 5e hampers checks, and then saves too. */
const TIRED = { check: 1, save: 3 };

/** A card has no figure for the herbalism kit. */
const ON_A_CARD: Partial<Record<Check, CardCheck>> = {
  strength: { ability: 'str' },
  dexterity: { ability: 'dex' },
  constitution: { save: 'con' },
  handling: { skill: 'animal handling' },
  medicine: { skill: 'medicine' },
  nature: { skill: 'nature' },
  persuasion: { skill: 'persuasion' },
  religion: { skill: 'religion' },
  survival: { skill: 'survival' },
};

/** The first hero is the caretaker, unless the player says not or has put in figures for someone else. */
export const usesCard = ({ byCard, modifiers }: Grove): boolean =>
  byCard ?? Object.entries(UNPLANTED.modifiers).every(([check, bonus]) => modifiers[check as Check] === bonus);

export const isOnCard = (grove: Grove, check: Check, card?: Card): boolean =>
  Boolean(card && ON_A_CARD[check] && usesCard(grove));

const modifierFor = (grove: Grove, check: Check, card?: Card) =>
  isOnCard(grove, check, card) ? checkBonus(card!, ON_A_CARD[check]!) : grove.modifiers[check];

export function checkName(row: GroveRow, check: Check): string {
  const dc = row.dc(check);
  return dc === undefined ? CHECKS[check] : `${CHECKS[check]}, DC ${dc}`;
}

export interface CheckOptions {
  /** The roll to spend inspiration on. */
  inspired?: Check;
  chore?: boolean;
}

/** Rolls every check that a row calls for, and takes the inspiration if one of them used it. */
export function rollChecks(grove: Grove, row: GroveRow, turn: Turn, { inspired, chore }: CheckOptions) {
  const spent = grove.inspiration && row.checks.some((check) => check === inspired);
  const totals = row.checks.map((check) => {
    const kind = check === 'constitution' ? 'save' : 'check';
    const choreCheck = chore && kind === 'check';
    const advantage = (spent && check === inspired) || (choreCheck && grove.helped);
    const disadvantage = grove.exhaustion >= TIRED[kind] || (choreCheck && grove.structure === 0);
    const [d20, why] =
      !advantage === !disadvantage
        ? ['d20', '']
        : advantage
          ? ['2d20kh1', ', advantage']
          : ['2d20kl1', ', disadvantage'];
    const guidance = grove.guidance && kind === 'check' ? ' + d4' : '';
    return turn.dice(
      d20 + plus(modifierFor(grove, check, turn.cards[0])) + guidance,
      checkName(row, check) + why,
      check,
    );
  });
  const total = (check: Check) => totals[row.checks.indexOf(check)]!;
  return {
    grove: spent ? { ...grove, inspiration: false } : grove,
    totals,
    total,
    passed: (check: Check) => total(check) >= row.number(check),
  };
}

export type Checked = ReturnType<typeof rollChecks>;
