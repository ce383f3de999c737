// What one attack, spell or breath does to one creature.
import { joined } from '../compendium/effect-words.ts';
import { doubled, type Damage } from '../compendium/plain-dice.ts';
import { onceKey, worksOn } from './aim.ts';
import { COVER, dodges, rollAttack } from './attack.ts';
import { ABILITY_NAMES } from './card.ts';
import { traitOf, type Act, type Creature } from './creature.ts';
import { afterDefences, halved, takenWords, totalOf, type Dealt, type Taken } from './damage.ts';
import { remindersFor, type Draft } from './draft.ts';
import { usesOf } from './moves.ts';
import type { Strike } from './offer.ts';
import { damageOf, ridersOn } from './riders.ts';
import { rollSave, savedWords } from './saves.ts';
import { conditionWords, statusesOf } from './statuses.ts';
import { canSpend } from './uses.ts';
import type { Status } from './vitals.ts';

const HALF = 'Half damage';
const USUAL_DC = 10;

/** The names of attacks that read as verbs. */
const VERBS = ['Bite', 'Claw', 'Constrict', 'Crush', 'Engulf', 'Gore', 'Ram', 'Slam', 'Smother', 'Sting', 'Swallow'];

function leadOf({ name }: Act, actor: Creature, target: Creature): string {
  if (!target.name || target.id === actor.id) return name;
  const verb = VERBS.find((one) => one === name || `${one}s` === name);
  return verb ? `${verb}${verb.endsWith('sh') ? 'es' : 's'} ${target.name}` : `${name} on ${target.name}`;
}

/** One part of a strike: its hit, or a save against it. */
interface Part {
  words: string;
  taken: Taken[];
  statuses: Status[];
}

function rollDamage({ actor, roll }: Draft, name: string, damage: Damage[], key: string, isCritical = false): Dealt[] {
  return damage.map(({ dice, type }, nth) => ({
    type,
    amount: roll(isCritical ? doubled(dice) : dice, `${actor.name}: ${name}, ${type} damage`, `${key} ${nth}`),
  }));
}

/** `isHalved` is for a save or a reaction. The player can halve it again. */
function takenBy(draft: Draft, act: Act, target: Creature, dealt: Dealt[], isHalved: boolean): Taken[] {
  if (dealt.length === 0) return [];
  const once = isHalved ? halved(dealt) : dealt;
  return afterDefences(target, !target.isOnPaper && draft.option(HALF) ? halved(once) : once, act.made);
}

/** A legendary monster keeps these for a failure that would hamper or kill it. */
function resists(draft: Draft, target: Creature, isWorthIt: boolean): boolean {
  const trait = traitOf(target, 'Legendary Resistance');
  const uses = trait ? usesOf(trait, target) : [];
  if (!trait || !uses.every((use) => canSpend(target.vitals, use)) || !draft.option(trait.name, isWorthIt))
    return false;
  draft.spend(target.id, ...uses);
  return true;
}

export const saveName = ({ save }: Act): string => `DC ${save!.dc ?? USUAL_DC} ${ABILITY_NAMES[save!.ability]}`;

function savePart(draft: Draft, act: Act, key: string, id: string, isShared: boolean): Part {
  const target = draft.creature(id)!;
  const { ability, dc = USUAL_DC, damage = [], half, conditions, fail } = act.save!;
  const name = !isShared && saveName(act);
  const dealt = () => rollDamage(draft, act.name, damage, `${key} failure`);
  const rest = joined([conditionWords(conditions, target), fail], fail && /^[,;:.]/.test(fail) ? '' : ' ');
  if (act.once) draft.spend(draft.actor.id, { key: onceKey(act, target) });
  if (target.isOnPaper) {
    const harm = joined([takenWords(dealt()), half && '(half on a save)'], ' ');
    return { words: joined([name || 'saves', joined([harm, rest], ' and ')], ' or '), taken: [], statuses: [] };
  }

  const bonus = ability === 'dex' && draft.option(COVER.name) ? COVER.bonus : 0;
  const against = [
    ...(conditions ?? []),
    ...(damage.some(({ type }) => type === 'poison') ? (['poisoned'] as const) : []),
  ];
  const options = {
    key: `${key} save ${id}`,
    isMagic: Boolean(act.spell),
    edge: draft.choice.saveEdge,
    bonus,
    against,
  };
  const saved = rollSave(target, ability, dc, draft.roll, options);
  draft.offer.saveEdge ??= saved.edge;
  draft.remind(...remindersFor(target, 'saves'));
  const statuses = statusesOf(act, draft.actor, target, conditions);
  const isDire = () => statuses.length > 0 || totalOf(afterDefences(target, dealt(), act.made)) >= target.vitals.left;
  const isResisted = !saved.passed && resists(draft, target, isDire());
  const passed = saved.passed || isResisted;
  const taken = passed && !half ? [] : takenBy(draft, act, target, dealt(), passed);
  const verdict = joined([name, `${savedWords(saved)}${isResisted ? ', but it resists' : ''}`], ': ');
  return { words: joined([verdict, takenWords(taken), !passed && rest]), taken, statuses: passed ? [] : statuses };
}

/** `isShared` is for one of several targets, whose act and save have been named already. */
export function strikeOn(draft: Draft, act: Act, at: number, target: Creature, isShared: boolean): Strike {
  const { actor } = draft;
  const strike = { at, target: target.id, lead: isShared ? target.name : leadOf(act, actor, target) };
  if (!worksOn(act, target)) return { ...strike, words: `no effect on this ${target.type}` };
  const hit = act.attack && rollAttack(draft, act, at, target);
  if (hit && !hit.lands) return { ...strike, words: hit.words };
  draft.tell(act);

  const riders = hit ? ridersOn(draft, act, target, hit) : [];
  const dealt = [
    ...rollDamage(draft, act.name, damageOf(draft, act), `damage ${at}`, hit?.isCritical),
    ...riders.flatMap(({ name, damage = [] }) => rollDamage(draft, name, damage, `${name} ${at}`, hit?.isCritical)),
  ];
  const taken = takenBy(draft, act, target, dealt, Boolean(hit && dealt.length > 0 && dodges(draft, target)));
  const heals = act.heals
    ? Math.max(0, draft.roll(act.heals, `${actor.name}: ${act.name}`, `healing ${at}`))
    : undefined;
  const direct: Part = {
    words: joined([
      hit?.words,
      joined([takenWords(taken), riders.length > 0 && `with ${riders.map(({ name }) => name).join(' and ')}`], ' '),
      heals !== undefined && `heals ${heals}`,
      joined([conditionWords(act.conditions, target), act.escape && `(escape DC ${act.escape})`], ' '),
    ]),
    taken,
    // With a save, what lasts waits on that.
    statuses: act.save && !act.conditions ? [] : statusesOf(act, actor, target, act.conditions),
  };
  const saves = [act, ...riders].filter(({ save }) => save);
  const parts = [direct, ...saves.map((one, nth) => savePart(draft, one, `${at} ${nth}`, target.id, isShared))];

  const harm = parts.flatMap((part) => part.taken);
  const types = harm.filter(({ amount }) => amount > 0).map(({ type }) => type);
  return {
    ...strike,
    words: joined(parts.map(({ words }) => words)),
    wound: harm.length > 0 ? { amount: totalOf(harm), types, isCritical: hit?.isCritical } : undefined,
    heals,
    statuses: parts.flatMap(({ statuses }) => statuses),
  };
}
