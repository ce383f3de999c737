import type { sixD12 } from '../../games/6d12/rules.ts';
import type { battlemap } from '../../games/battlemap/rules.ts';
import type { castle } from '../../games/castle/rules.ts';
import type { cavern } from '../../games/cavern/rules.ts';
import type { combat } from '../../games/combat/rules.ts';
import type { groveRules } from '../../games/grove/rules.ts';
import type { miniQuests } from '../../games/mini-quests/rules.ts';
import type { realm } from '../../games/realm/rules.ts';
import type { settlement } from '../../games/settlement/rules.ts';
import type { villain } from '../../games/villain/rules.ts';

/** The rules behind each screen. */
export interface Games {
  '6d12': typeof sixD12;
  battlemap: typeof battlemap;
  castle: typeof castle;
  cavern: typeof cavern;
  combat: typeof combat;
  grove: typeof groveRules;
  'mini-quests': typeof miniQuests;
  realm: typeof realm;
  settlement: typeof settlement;
  villain: typeof villain;
}
