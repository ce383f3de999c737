import type { ComponentChildren } from 'preact';
import { has, isDying, isUp, type Offer } from 'rollbook/game';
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

/** The main button and its neighbours, for as long as someone has a turn to take. `children` are the game's own. */
export function TurnBar({ view, children }: { view: FightView; children?: ComponentChildren }) {
  const { turn, all, send } = view;
  const { slot, actor } = turn!;
  const { who, offer, outOfTurn } = slot;
  const { name } = actor;
  const does =
    (label: string, type: Exclude<TurnAction['type'], 'initiative'>, id = who) =>
    () =>
      send(label, { type, who: id });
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
    const ready = all.filter((one) => one.isHero && !one.isOnPaper && !has(one.vitals, 'incapacitated'));
    const skip = button('Skip', endTurn);
    if (offer)
      return bar(applyLabel(offer), apply, [
        skip,
        ready.map((hero) => button(`${hero.name} reacts`, does(`${hero.name}’s reaction`, 'interrupt', hero.id))),
      ]);
    return bar(outOfTurn === 'legendary' ? 'Legendary action' : `${name} acts`, does(`${name}’s turn`, 'act'), [
      skip,
      children,
    ]);
  }
  if (offer)
    return bar(applyLabel(offer), apply, button('Choose again', does(`putting aside ${offer.move}`, 'cancel')));
  if (isDying(actor.vitals)) return bar(`${name}: death save`, does(`${name}’s death save`, 'death save'));
  const choose = (move: string) => send(`choosing ${move}`, { type: 'act', who, choice: { move } });
  const moves = isUp(actor) && !actor.isOnPaper && <MoveButtons key={who} view={view} onChoose={choose} />;
  if (outOfTurn) return bar('No reaction', does(`${name}’s reaction`, 'cancel'), moves);
  return bar(`End ${name}’s turn`, endTurn, [moves, children]);
}
