import { useState } from 'preact/hooks';
import { aimOf, leadingAct, type Creature, type Move } from 'rollbook/game';
import { IconButton, Modal } from 'rollbook/screen';
import { enemiesOf, movesIn } from '../turns/choose.ts';
import { byHarm } from '../turns/harm.ts';
import { possibleTargets } from '../turns/targets.ts';
import type { FightView } from './view.ts';

/** A hero's weapons are all shown, besides. */
const MOST_SHOWN = { hero: 6, healing: 3, monster: 4 };

/** A hero's weapons lead, as they stand on the card. Healing is at hand once anyone is hurt. */
function likelyMoves(moves: Move[], actor: Creature, all: Creature[]): Move[] {
  const harmful = byHarm(moves, actor, enemiesOf(actor, all));
  if (!actor.isHero) return harmful.slice(0, MOST_SHOWN.monster);
  const hurt = all.filter(({ isHero, vitals }) => isHero && vitals.left < vitals.hp);
  const helps = (move: Move) => {
    const lead = leadingAct(move);
    if (lead.basic === 'stabilise') return hurt.some(({ vitals }) => vitals.deathSaves);
    return (
      lead.basic === 'escape' || Boolean(lead.heals && hurt.some(({ id }) => id === actor.id || aimOf(lead) !== 'self'))
    );
  };
  const weapons = moves.filter(({ acts: [act] }) => act!.attack && !act!.spell);
  const best = harmful.filter((move) => !weapons.includes(move)).slice(0, MOST_SHOWN.hero);
  const aid = moves
    .filter(helps)
    .toSorted((a, b) => Number(Boolean(leadingAct(b).basic)) - Number(Boolean(leadingAct(a).basic)));
  return [...weapons, ...moves.filter((move) => best.includes(move)), ...aid.slice(0, MOST_SHOWN.healing)];
}

interface Props {
  view: FightView;
  /** The move that is on offer, which needs no button. */
  except?: string;
  onChoose(move: string): unknown;
}

/** A button for each move that is likely to be wanted, and one that lists them all. */
export function MoveButtons({ view: { turn, all }, except, onChoose }: Props) {
  const [isListing, setListing] = useState(false);
  const { slot, actor } = turn!;
  const hasTarget = (move: Move) =>
    aimOf(leadingAct(move)) !== 'friend' || possibleTargets(move, actor, all).length > 0;
  const moves = movesIn(slot, actor).filter((move) => move.name !== except && hasTarget(move));
  const likely = likelyMoves(moves, actor, all);
  const close = () => setListing(false);
  const button = ({ name, slot: cast }: Move) => (
    <button key={name} type="button" data-once onClick={() => (close(), onChoose(name))}>
      {name}
      {cast && cast.level > 0 && (
        <sup>
          <span class="unseen">, level </span>
          {cast.level}
        </sup>
      )}
    </button>
  );
  return (
    <>
      {likely.map(button)}
      {moves.length > likely.length && (
        <button key="more" type="button" onClick={() => setListing(true)}>
          More…
        </button>
      )}
      {isListing && (
        <Modal label={`What ${actor.name} can do`} class="drawer blow" onClose={close}>
          <header>
            <p>
              <b>{actor.name}</b>
            </p>
            <IconButton icon="close" label="Close" onClick={close} />
          </header>
          <div class="actions">{moves.map(button)}</div>
        </Modal>
      )}
    </>
  );
}
