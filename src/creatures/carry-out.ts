// An offer, done.
import { withThing, type Card } from './card.ts';
import { has } from './conditions.ts';
import { BASICS, type Creature } from './creature.ts';
import type { Roller } from './d20.ts';
import { affected } from './draft.ts';
import type { Offer } from './offer.ts';
import { spending } from './uses.ts';
import { withoutStatuses, withStatus, type Status, type Vitals } from './vitals.ts';
import { landWound, stateWords } from './wounds.ts';

/** The creatures that a step can change: a fight's, or the party alone. */
export interface Company {
  readonly all: Creature[];
  creature(id: string): Creature | undefined;
  change(id: string, vitals: Vitals): void;
  roll: Roller;
}

export function update(company: Company, id: string, change: (vitals: Vitals) => Vitals) {
  const creature = company.creature(id);
  if (creature) company.change(id, change(creature.vitals));
}

/** Whether a spell or a grapple has lost whoever kept it up. One whose source is not here is left alone. */
export function hasLapsed({ from, isHeld, name, escape }: Status, creatures: Creature[]): boolean {
  const source = creatures.find(({ id }) => id === from);
  if (!source || source.isOnPaper || !(isHeld || escape)) return false;
  return has(source.vitals, 'incapacitated') || Boolean(isHeld && source.vitals.concentration !== name);
}

/** Ends the concentration of whoever is incapacitated, and all that has lapsed. */
export function release(company: Company) {
  const { all } = company;
  for (const { id, vitals } of all) {
    const isBroken = vitals.concentration && has(vitals, 'incapacitated');
    const after = withoutStatuses(isBroken ? { ...vitals, concentration: undefined } : vitals, (one) =>
      hasLapsed(one, all),
    );
    if (after !== vitals) company.change(id, after);
  }
}

/** Ends each spell that nobody is under any longer. Only a fight, which has everyone in it, can tell. */
export function releaseIdle(company: Company) {
  const { all } = company;
  const held = all.flatMap(({ isHero, vitals }) => (isHero || vitals.left > 0 ? (vitals.statuses ?? []) : []));
  for (const { id, vitals } of all) {
    const isIdle = vitals.concentration && vitals.isTied && !held.some(({ from, isHeld }) => isHeld && from === id);
    if (isIdle) company.change(id, { ...vitals, concentration: undefined });
  }
}

function concentrate(
  company: Company,
  actor: string,
  { spell, isTied }: NonNullable<Offer['concentration']>,
): string[] {
  const earlier = company.creature(actor)!.vitals.concentration;
  // Casting the same spell again ends the first casting too.
  update(company, actor, (vitals) => ({ ...vitals, concentration: undefined }));
  release(company);
  update(company, actor, (vitals) => ({ ...vitals, concentration: spell, isTied }));
  return earlier && earlier !== spell ? [`${earlier} ends.`] : [];
}

/** Gives what came of it, in sentences. */
export function carryOut(company: Company, actor: string, offer: Offer): string[] {
  const { move, slot, isReusable, spends, thing, concentration, keeps, edge, strikes } = offer;
  for (const { who, ...use } of spends) update(company, who, (vitals) => spending(vitals, use));
  if (thing) update(company, actor, (card) => withThing(card as Card, { name: thing, count: -1 }));
  if (isReusable && slot?.level)
    update(company, actor, (vitals) => ({ ...vitals, castAt: { ...vitals.castAt, [move]: slot.level } }));
  if (keeps) update(company, actor, (vitals) => withStatus(vitals, keeps));
  if (edge) update(company, actor, (vitals) => withoutStatuses(vitals, ({ name }) => name === BASICS.help.name));
  const said = concentration ? concentrate(company, actor, concentration) : [];

  const changed = new Set<string>();
  strikes.forEach((strike, nth) => {
    const target = company.creature(strike.target ?? '');
    if (!target || target.isOnPaper) return;
    const landed = landWound(target, strike.wound ?? { amount: 0 }, company.roll, `wound ${nth}`);
    said.push(...landed.said);
    company.change(target.id, affected(landed.vitals, strike));
    if (strike.wound?.amount || strike.heals) changed.add(target.id);
  });
  release(company);
  return [...said, ...[...changed].map((id) => stateWords(company.creature(id)!))];
}
