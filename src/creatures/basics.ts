// Dodging, helping, shoving and the rest of what anyone can do.
import { has } from './conditions.ts';
import type { Act, Creature } from './creature.ts';
import type { Draft } from './draft.ts';
import type { Strike } from './offer.ts';
import { rollCheck } from './saves.ts';
import { conditionWords, statusesOf, statusOf } from './statuses.ts';
import { isDying } from './vitals.ts';

const STABILISE_DC = 10;

type Done = Omit<Strike, 'at' | 'target'>;

function shove({ actor, roll }: Draft, act: Act, target: Creature): Done {
  const lead = `Shoves ${target.name}`;
  const fallen = { words: conditionWords(['prone'], target), statuses: statusesOf(act, actor, target, ['prone']) };
  if (has(target.vitals, 'incapacitated')) return { lead, ...fallen };
  const push = rollCheck(actor, ['athletics'], roll, 'shove');
  if (target.isOnPaper) return { lead, words: `DC ${push} Athletics or Acrobatics, or prone` };
  const stand = rollCheck(target, ['athletics', 'acrobatics'], roll, 'stand');
  const contest = `${push} against ${stand}`;
  return push > stand ? { lead, ...fallen, words: `${contest}, ${fallen.words}` } : { lead, words: `${contest} fails` };
}

export function basicStrike(draft: Draft, act: Act, target: Creature): Done {
  const { actor, roll } = draft;
  const untilNextTurn = () => [statusOf({ ...act, lasts: 'own turn starts' }, actor, target)];
  switch (act.basic!) {
    case 'dodge':
      return { lead: 'Dodges', words: '', statuses: untilNextTurn() };
    case 'help':
      return { lead: `Helps ${target.name}`, words: 'advantage on the next attack', statuses: untilNextTurn() };
    case 'shove':
      return shove(draft, act, target);
    case 'escape': {
      const dc = Math.max(...actor.vitals.statuses!.map(({ escape = 0 }) => escape));
      const total = rollCheck(actor, ['athletics', 'acrobatics'], roll, 'escape');
      const lead = `Struggles, DC ${dc}`;
      return total >= dc ? { lead, words: `${total} breaks free`, does: 'escape' } : { lead, words: `${total} fails` };
    }
    case 'stabilise': {
      const lead = `Tends ${target.name}`;
      if (!target.isOnPaper && !isDying(target.vitals)) return { lead, words: 'no need' };
      const total = rollCheck(actor, ['medicine'], roll, 'stabilise');
      const check = `DC ${STABILISE_DC} Medicine, ${total}`;
      return total >= STABILISE_DC
        ? { lead, words: `${check} stabilises`, does: 'stabilise' }
        : { lead, words: `${check} fails` };
    }
    case 'wait':
      return { lead: 'Does nothing', words: '' };
    case 'flee':
      return { lead: 'Flees', words: '', does: 'leave' };
    case 'surrender':
      return { lead: 'Surrenders', words: '', does: 'leave' };
  }
}
