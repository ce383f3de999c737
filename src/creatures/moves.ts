// All that a creature could do with its turn, given what it has spent.
import { keyOf } from '../compendium/entry.ts';
import { added, type Damage } from '../compendium/plain-dice.ts';
import { own } from '../table/variable.ts';
import { isUnder } from './conditions.ts';
import type { Act, Creature, KnownSpell } from './creature.ts';
import { canSpendAll, LEGENDARY, slotKey, slotsLeft, type Use } from './uses.ts';

export interface Move {
  /** No two of a creature's moves share one. */
  name: string;
  /** In order. A Multiattack has several, and so has a spell of darts or rays. */
  acts: Act[];
  spends: Use[];
  text?: string;
  /** For a spell that takes a slot: the level that it is cast at, or 0 for none, and the levels that are left. */
  slot?: { level: number; left: number[] };
}

const CANTRIP_STEPS = [5, 11, 17];

const actionNamed = ({ actions }: Creature, name: string) => actions.find((one) => keyOf(one.name) === keyOf(name))!;

/** The recharge or the uses that an act draws on, which may be another's. */
export function usesOf(act: Act, creature: Creature): Use[] {
  const { name, recharge, uses } = act.shares ? actionNamed(creature, act.shares) : act;
  const of = recharge ? 1 : uses?.count;
  return [...(of ? [{ key: name, of, nth: act.nth }] : []), ...(act.spends ? [act.spends] : [])];
}

/** "Bite, Claw ×2" */
const counted = (names: string[]) =>
  [...new Set(names)]
    .map((name) => [name, names.filter((one) => one === name).length] as const)
    .map(([name, count]) => (count > 1 ? `${name} ×${count}` : name))
    .join(', ');

function movesFor(act: Act, creature: Creature, within: Act[] = []): Move[] {
  const { name, makes, text, needs, only } = act;
  const spends = usesOf(act, creature);
  if (!makes || within.includes(act)) return [{ name, acts: [act], spends }];
  return makes.map((way) => {
    const parts = way.map((one) => movesFor(actionNamed(creature, one), creature, [...within, act])[0]!);
    const acts = parts
      .flatMap((part) => part.acts)
      .map((one) => ({ ...one, needs: needs ?? one.needs, only: one.only ?? only }));
    const all = [...spends, ...parts.flatMap((part) => part.spends)];
    // Such as Swallow, which is a Bite with more to it.
    if (makes.length === 1 && way.length === 1) {
      const told = [acts[0]!.text, text].filter(Boolean).join('\n') || undefined;
      return { name, acts: acts.with(0, { ...acts[0]!, text: told }), spends: all };
    }
    return { name: way.length > 1 ? counted(way) : `${name}: ${way[0]}`, acts, spends: all, text };
  });
}

/** A spell as it is cast from a slot of this level. */
function actsOf(known: KnownSpell, slot: number): Act[] {
  const { spell, dc, toHit, modifier, level, boostsHealing } = known;
  const { grows, rays, save, heals, damage, concentration, duration, again } = spell;
  const steps = spell.level === 0 ? CANTRIP_STEPS.filter((step) => level >= step).length : slot - spell.level;
  const raised = (dice: string) => added(added(dice, grows ?? 0, steps), spell.adds_modifier ? modifier : 0);
  const first = (list?: Damage[]) => list?.with(0, { ...list[0]!, dice: raised(list[0]!.dice) });
  const { kind: _kind, range: _range, ...effect } = spell;
  const act: Act = {
    ...effect,
    affects: spell.affects ?? (spell.range === 'self' && !spell.attack && !save ? 'self' : undefined),
    to_hit: spell.attack && toHit,
    // A spell that adds to later hits deals nothing as it is cast.
    damage: spell.adds_to ? undefined : first(damage),
    heals: heals && added(raised(heals), boostsHealing ? 2 + slot : 0),
    save: save && { dc, ...save, damage: damage ? save.damage : first(save.damage) },
    text: [spell.text, steps > 0 && !rays && spell.higher].filter(Boolean).join('\n') || undefined,
    made: 'magical',
    spell: {
      level: spell.level,
      concentration,
      duration,
      again,
      isClose: /^(self|touch)/.test(spell.range),
      isReaction: isReactionSpell(known),
    },
  };
  return Array.from({ length: rays ? rays + steps : 1 }, () => act);
}

/** Absent if no slot is left for it. `wanted` is a slot level, or 0 for none, as with a scroll or a ritual. */
export function spellMove(known: KnownSpell, { vitals }: Creature, wanted?: number): Move | undefined {
  const { spell, slots, daily } = known;
  const { name } = spell;
  const isInForce = spell.again && (vitals.concentration === name || isUnder(vitals, name));
  if (!slots || spell.level === 0) {
    return { name, acts: actsOf(known, spell.level), spends: daily && !isInForce ? [{ key: name, of: daily }] : [] };
  }
  const left = slotsLeft(vitals, slots, spell.level);
  const level = wanted === 0 || left.includes(wanted!) ? wanted : isInForce ? 0 : left[0];
  if (level === undefined) return undefined;
  const spends = level > 0 ? [{ key: slotKey(level), of: slots[level - 1]! }] : [];
  return {
    name,
    acts: actsOf(known, level || (isInForce && own(vitals.castAt ?? {}, name)) || spell.level),
    spends,
    slot: { level, left },
  };
}

const isReady =
  ({ vitals }: Creature) =>
  (move: Move | undefined): move is Move =>
    move !== undefined && canSpendAll(vitals, move.spends);

const distinct = (moves: Move[]) => moves.filter(({ name }, at) => moves.findIndex((one) => one.name === name) === at);

export const isReactionSpell = ({ spell }: KnownSpell): boolean => spell.time.includes('reaction');

/** One that takes minutes to cast is no use in a fight. */
const spellMoves = (creature: Creature, slot?: number) =>
  creature.spells
    .filter(({ spell }) => /action/.test(spell.time))
    .map((known) => spellMove(known, creature, slot))
    .filter(isReady(creature));

/** An action that others take turns to use, as with a sphinx's three roars, does nothing by itself. */
const isShell = ({ name }: Act, { actions }: Creature) => actions.some(({ shares, nth }) => nth && shares === name);

export function movesOf(creature: Creature, slot?: number): Move[] {
  const isGrappled = creature.vitals.statuses?.some(({ escape }) => escape);
  const actions = creature.actions.filter((act) => !isShell(act, creature) && (act.basic !== 'escape' || isGrappled));
  const listed = actions.flatMap((act) => movesFor(act, creature)).filter(isReady(creature));
  return distinct([...listed, ...spellMoves(creature, slot)]);
}

export function legendaryMovesOf(creature: Creature, slot?: number): Move[] {
  const all = creature.legendary.flatMap((feature) => {
    const cost = { key: LEGENDARY, of: creature.legendaryActions, count: feature.cost ?? 1 };
    const moves = feature.casts
      ? spellMoves(creature, slot).filter(({ acts }) => feature.casts === 'spell' || acts[0]!.spell!.level === 0)
      : movesFor(feature, creature);
    return moves.map((move) => ({ ...move, spends: [...move.spends, cost] }));
  });
  return distinct(all.filter(isReady(creature)));
}
