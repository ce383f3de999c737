import type { ComponentChildren } from 'preact';
import { isDying, isUp, type Offer } from 'rollbook/game';
import { Next } from 'rollbook/screen';
import type { TurnAction } from '../turns/actions.ts';
import { MoveButtons } from './MoveButtons.tsx';
import type { FightView } from './view.ts';

function applyLabel({ strikes, spends }: Offer): string {
  const damage = strikes.reduce((sum, { wound }) => sum + (wound?.amount ?? 0), 0);
  const isIdle =
    spends.length === 0 && strikes.every(({ heals, statuses, does }) => !heals && !statuses?.length && !does);
  return damage > 0 ? `Apply ${damage} damage` : isIdle ? 'Go on' : 'Apply';
}

/** The main button and its neighbours, for as long as someone has a turn to take. */
export function TurnBar({ view }: { view: FightView }) {
  const { turn, send, change } = view;
  const { slot, actor } = turn!;
  const { who, offer, outOfTurn } = slot;
  const { name } = actor;
  const does = (label: string, type: Exclude<TurnAction['type'], 'initiative'>) => () => send(label, { type, who });
  const button = (words: string, onClick: () => unknown) => (
    <button key={words} type="button" data-once onClick={onClick}>
      {words}
    </button>
  );
  const bar = (label: string, onClick: () => unknown, others?: ComponentChildren) => (
    <Next label={label} onClick={onClick} once>
      {others}
    </Next>
  );

  const apply = does(`${name}’s ${offer?.move}`, 'apply');
  const endTurn = does(`ending ${name}’s turn`, 'end turn');
  if (!actor.isHero) {
    const skip = button('Skip', endTurn);
    if (!offer)
      return bar(outOfTurn === 'legendary' ? 'Legendary action' : `${name} acts`, does(`${name}’s turn`, 'act'), skip);
    const instead = (move: string) => change({ move, targets: undefined, aims: {}, slot: undefined });
    return bar(applyLabel(offer), apply, [
      <MoveButtons key={who} view={view} except={offer.move} onChoose={instead} />,
      skip,
    ]);
  }
  if (offer)
    return bar(applyLabel(offer), apply, button('Choose again', does(`putting aside ${offer.move}`, 'cancel')));
  if (isDying(actor.vitals)) return bar(`${name}: death save`, does(`${name}’s death save`, 'death save'));
  const choose = (move: string) => send(`choosing ${move}`, { type: 'act', who, choice: { move } });
  const moves = isUp(actor) && !actor.isOnPaper && <MoveButtons key={who} view={view} onChoose={choose} />;
  if (outOfTurn) return bar('No reaction', does(`${name}’s reaction`, 'cancel'), moves);
  return bar(`End ${name}’s turn`, endTurn, moves);
}
