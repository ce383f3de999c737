// What an act leaves on its target, and for how long.
import type { Condition } from '../compendium/terms.ts';
import type { Act, Creature } from './creature.ts';
import { conditionStatus, type Status } from './vitals.ts';

const ROUNDS_A_MINUTE = 10;

const SPELL_DURATIONS: Record<string, Act['lasts']> = { '1 round': 'own turn ends', '1 minute': '1 minute' };

function endOf({ lasts, spell }: Act, actor: Creature, target: Creature): Status['ends'] {
  const duration = lasts ?? SPELL_DURATIONS[spell?.duration ?? ''];
  if (!duration) return undefined;
  if (duration === '1 minute') return { who: target.id, at: 'end', turns: ROUNDS_A_MINUTE };
  const who = duration.startsWith('own') ? actor.id : target.id;
  return { who, at: duration.endsWith('starts') ? 'start' : 'end', turns: 1 };
}

export function statusOf(act: Act, actor: Creature, target: Creature, conditions: Condition[] = []): Status {
  const { name, save, spell } = act;
  return {
    name,
    conditions,
    text:
      [save?.fail && `${conditions.join(' and ')} ${save.fail}.`.trim(), act.text].filter(Boolean).join(' ') ||
      undefined,
    from: actor.id,
    isSpell: spell && true,
    isHeld: spell?.concentration,
    escape: act.escape,
    repeats: act.repeats && save?.dc ? { ability: save.ability, dc: save.dc } : undefined,
    ends: endOf(act, actor, target),
    ac: act.ac_bonus,
    bonus: act.roll_bonus,
  };
}

/** Being prone is kept apart, since standing up ends that alone. */
export function statusesOf(act: Act, actor: Creature, target: Creature, conditions: Condition[] = []): Status[] {
  const taken = conditions.filter((one) => !target.immuneConditions.includes(one));
  const others = taken.filter((one) => one !== 'prone');
  const isLasting = act.spell ? act.spell.duration !== 'instant' && !act.spell.again : act.repeats || act.lasts;
  return [
    ...(taken.includes('prone') ? [conditionStatus('prone')] : []),
    ...(others.length > 0 || (conditions.length === 0 && isLasting) ? [statusOf(act, actor, target, others)] : []),
  ];
}

/** "prone", or "immune to poisoned". */
export const conditionWords = (conditions: Condition[] = [], { immuneConditions }: Creature): string =>
  conditions.map((one) => (immuneConditions.includes(one) ? `immune to ${one}` : one)).join(' and ');
