import { useEffect, useState } from 'preact/hooks';
import { Fault } from 'rollbook/game';
import { library, loadTables, Modal, type Props } from 'rollbook/screen';
import { orderIn, queryOf, type QuestOrder } from '../ready/order.ts';
import { outlineOf, type ReadySetup } from '../ready/outline.ts';
import { battlemap } from '../rules.ts';

/** The quest that the address names, or what is wrong with it. */
async function linkedQuest(): Promise<ReadySetup | string | undefined> {
  try {
    const order = orderIn(new URLSearchParams(location.search));
    if (order) await loadTables(...battlemap.tables);
    return order && outlineOf(order, library);
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}

/** Offers the quest that a link or a printed code leads to. Any site can link here, so nothing begins unasked. */
export function ReadyQuest({ session: { game, send, startAnother, value } }: Props<typeof battlemap>) {
  const [linked, setLinked] = useState<ReadySetup | string>();
  useEffect(() => void linkedQuest().then(setLinked), []);
  if (linked === undefined) return null;

  function close() {
    history.replaceState(null, '', location.pathname);
    setLinked(undefined);
  }
  const isBegun = game.stage !== 'setup';
  function play(order: QuestOrder) {
    close();
    void (isBegun ? startAnother : send)('the ready quest', { type: 'ready', order });
  }
  const ready = typeof linked === 'object' ? linked.ready : undefined;
  const isInPlay = ready && game.setup.ready && queryOf(game.setup.ready.order) === queryOf(ready.order);
  return (
    <Modal label="A ready quest" class="drawer" onClose={close}>
      {typeof linked === 'string' ? (
        <p class="trouble" role="alert">
          {linked}
        </p>
      ) : (
        <>
          <h2>{linked.title}</h2>
          <p>{linked.ready.story}</p>
          <p class="note">
            {isInPlay
              ? 'You are playing it now.'
              : [
                  `It is for ${linked.ready.order.heroes > 1 ? 'two heroes' : 'one hero'} of level ${linked.ready.order.level}.`,
                  Number(value('level')) !== linked.ready.order.level && 'Your party’s level will be set to that.',
                  isBegun && `${game.title} will be kept among your saved games.`,
                ]
                  .filter(Boolean)
                  .join(' ')}
          </p>
        </>
      )}
      <div class="actions">
        <button type="button" class={isInPlay ? 'main' : undefined} onClick={close}>
          {isInPlay ? 'Carry on' : 'Not now'}
        </button>
        {ready && !isInPlay && (
          <button type="button" class="main" autofocus onClick={() => play(ready.order)}>
            Play this quest
          </button>
        )}
      </div>
    </Modal>
  );
}
