import { signal } from '@preact/signals';
import type { CampaignState, Change, Entry } from '../../campaign/campaign.ts';
import { Fault } from '../../dice/fault.ts';
import { randomDice, replayedDice, type Dice, type Handful, type Throw } from '../../dice/source.ts';
import { hasRealDice } from './preferences.ts';
import { store } from './store.ts';

type Reply = number[] | 'roll the rest' | 'back' | 'cancel';

export interface DiceRequest {
  handful: Handful;
  /** The dice that the player has given so far in this step. */
  earlier: (Handful & Throw)[];
  answer(reply: Reply): void;
}

/** The real dice that a roll is waiting for. */
export const diceRequest = signal<DiceRequest>();

const random = randomDice();

class DiceNeeded {
  constructor(readonly handful: Handful) {}
}

const askPlayer: Dice = (handful) => {
  throw new DiceNeeded(handful);
};

/**
 * Does one undoable thing to the campaign, and gives the entries it wrote, or nothing if the player backed out.
 * With real dice, `change` is run afresh after each die is typed, so it must do nothing but return.
 * A change `about` an entry is given that entry as it is stored now, unless it has gone.
 */
export async function act(
  label: string,
  change: (state: CampaignState, dice: Dice, nextEntry: number, entry?: Entry) => Change,
  about?: Entry,
): Promise<Entry[] | undefined> {
  const typed: DiceRequest['earlier'] = [];
  let rest = hasRealDice() ? askPlayer : random;
  let askingFor: string | undefined;
  try {
    for (;;) {
      try {
        return await store.commit(label, (state, ...more) => change(state, replayedDice(typed, rest), ...more), about);
      } catch (error) {
        if (!(error instanceof DiceNeeded)) throw error;
        // Another roll is already asking for dice, so this one came of a double tap.
        if (diceRequest.value && !askingFor) return undefined;
        askingFor = store.view.campaign.id;
        const { handful } = error;
        const reply = await new Promise<Reply>(
          (answer) => (diceRequest.value = { handful, earlier: [...typed], answer }),
        );
        if (reply === 'cancel') return undefined;
        if (askingFor !== store.view.campaign.id) throw new Fault('Another tab changed the campaign. Roll again.');
        if (reply === 'roll the rest') rest = random;
        else if (reply === 'back') typed.pop();
        else typed.push({ ...handful, faces: reply });
      }
    }
  } finally {
    if (askingFor) diceRequest.value = undefined;
  }
}
