import { isOn, sharedSides, SIDES, type Side } from './alignment.ts';
import { costOf, countIn, miniNamed, MORALE_COST, type Challenge, type Group, type Mini, type Quest } from './quest.ts';

/** The warband's percentage of the point value, and what to divide that value by for one figure's cap. */
export const CHALLENGES: Record<Challenge, { label: string; percent: number; capDivisor: number }> = {
  standard: { label: 'Standard', percent: 100, capDivisor: 2 },
  easier: { label: 'Easier: 120% points', percent: 120, capDivisor: 2 },
  smaller: { label: 'Harder: 80% points', percent: 80, capDivisor: 2 },
  humbler: { label: 'Harder: cap of a third', percent: 100, capDivisor: 3 },
};

export const namesIn = ({ warband }: Quest): Group => warband.map(({ name }) => name);

/** The most that one figure may cost. */
export const capOf = ({ points, earned, challenge }: Quest): number =>
  Math.ceil((points + earned) / CHALLENGES[challenge].capDivisor);

/** The points left to spend. A fallen figure's cost stays spent. */
export function purseOf(quest: Quest): number {
  const { points, challenge, earned, spent, morale } = quest;
  const allowance = Math.ceil((points * CHALLENGES[challenge].percent) / 100);
  return allowance + earned - spent - (morale ? MORALE_COST : 0) - costOf(quest, namesIn(quest));
}

const alignmentsIn = (quest: Quest) => namesIn(quest).map((name) => miniNamed(quest, name)!.alignment);

export const sidesOf = (quest: Quest): string[] => sharedSides(alignmentsIn(quest)).map((side) => SIDES[side]);

/** How many of a miniature are not in the warband. */
export const spareOf = (quest: Quest, mini: Mini): number => mini.owned - countIn(namesIn(quest), mini.name);

/** Why this figure may not join, if it may not. */
export function barTo(quest: Quest, mini: Mini): string | undefined {
  if (spareOf(quest, mini) < 1) return 'you own no more';
  if (mini.cost > capOf(quest)) return `over the cap of ${capOf(quest)}`;
  if (sharedSides([...alignmentsIn(quest), mini.alignment]).length === 0) return 'shares no alignment';
  return mini.cost > purseOf(quest) ? 'too few points left' : undefined;
}

/** What is wrong with the warband, as happens when the points or the list change under it. */
export function warbandFaults(quest: Quest): string[] {
  const minis = [...new Set(namesIn(quest))].map((name) => miniNamed(quest, name)!);
  const [cap, purse] = [capOf(quest), purseOf(quest)];
  return [
    purse < 0 && `The warband is over its points by ${-purse}. Drop something.`,
    sidesOf(quest).length === 0 && 'The figures must all be lawful, chaotic, good or evil. Drop the odd one out.',
    ...minis.map(({ name, cost }) => cost > cap && `${name} costs ${cost}, and the cap is ${cap}. Drop it.`),
    ...minis.map((mini) => spareOf(quest, mini) < 0 && `You own only ${mini.owned} of ${mini.name}. Drop one.`),
  ].filter((fault) => fault !== false);
}

/** Fills the warband with the costliest figures that fit, from the most heroic side that has any. */
export function mustered(quest: Quest): Quest {
  const fitting = quest.minis.filter((mini) => !barTo(quest, mini)).toSorted((a, b) => b.cost - a.cost);
  const sides: Side[] = sharedSides(alignmentsIn(quest));
  const side = sides.find((one) => fitting.some(({ alignment }) => isOn(one, alignment)));
  const next = side && fitting.find(({ alignment }) => isOn(side, alignment));
  return next ? mustered({ ...quest, warband: [...quest.warband, { name: next.name, state: 'fit' }] }) : quest;
}
