import { rehearsal, type Example } from 'rollbook/game';
import { plansOf } from './plan.ts';
import { miniQuests } from './rules.ts';

const SEED = 38;

export const example: Example = {
  caption: 'A level, laid out section by section.',
  plan(library) {
    const act = rehearsal(miniQuests, library, SEED);
    act({ type: 'sample' });
    let { delve } = act({ type: 'descend' });
    for (let step = 0; step < 8 && !delve!.chamber; step++) {
      act({ type: 'explore' });
      ({ delve } = act({ type: 'clear' }));
    }
    return plansOf(delve!)[0];
  },
};
