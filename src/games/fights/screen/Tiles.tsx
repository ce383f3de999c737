import { useState } from 'preact/hooks';
import {
  acOf,
  capitalised,
  isDead,
  isDying,
  isUp,
  mostHp,
  seatOf,
  statusName,
  type Creature,
  type Vitals,
} from 'rollbook/game';
import { openHeroes } from 'rollbook/screen';
import { idOf, isStanding, type Foe } from '../fight.ts';
import type { FightAction } from '../wounds.ts';
import { Blow } from './Blow.tsx';
import type { FightView } from './view.ts';

const statusesOf = ({ statuses = [], concentration }: Vitals) => [
  ...statuses.map(statusName),
  ...(concentration && !statuses.some(({ name }) => name === concentration) ? ['concentrating'] : []),
];

function foeDetails(foe: Foe, creature: Creature): string {
  if (!isStanding(foe)) return foe.left === 0 ? 'Slain' : 'Fled or surrendered';
  const away = foe.away === undefined ? '' : `${foe.away} sq.`;
  const rank = foe.rank ? capitalised(foe.rank) : `CR ${foe.cr}`;
  return [rank, `AC ${acOf(creature)}`, away, foe.surged && 'surged'].filter(Boolean).join(' · ');
}

function heroDetails(hero: Creature): string {
  const { vitals } = hero;
  const { passed = 0, failed = 0 } = vitals.deathSaves ?? {};
  if (isDead(vitals)) return 'Dead';
  if (isDying(vitals)) return `Dying: ${passed} made, ${failed} failed`;
  return vitals.left === 0 ? 'Stable' : `AC ${acOf(hero)}${vitals.temp ? ` · ${vitals.temp} temporary` : ''}`;
}

interface TileProps {
  view: FightView;
  creature: Creature;
  /** As it is stored, since a monster that has fled counts as down. */
  vitals: Vitals;
  details: string;
  onClick(): unknown;
}

function Tile({ view, creature, vitals, details, onClick }: TileProps) {
  const statuses = isUp(creature) ? statusesOf(creature.vitals).join(', ') : '';
  return (
    <li class={isUp(creature) || (creature.isHero && !isDead(vitals)) ? undefined : 'down'}>
      <button
        type="button"
        aria-current={view.turn?.actor.id === creature.id || undefined}
        style={{ '--left': `${(100 * vitals.left) / mostHp(vitals)}%` }}
        onClick={onClick}
      >
        <b>{creature.name}</b>{' '}
        <span>
          {vitals.left}
          <small>/{mostHp(vitals)}</small>
          <span class="unseen"> HP</span>
        </span>{' '}
        <small>
          {details}
          {statuses && (
            <>
              {' '}
              · <em>{statuses}</em>
            </>
          )}
        </small>
      </button>
    </li>
  );
}

/** The heroes who have cards. A tap on one opens it. */
export function HeroTiles({ view }: { view: FightView }) {
  const heroes = view.all.filter(({ isHero, isOnPaper }) => isHero && !isOnPaper);
  if (heroes.length === 0) return null;
  return (
    <ul class="tiles party" aria-label="Party">
      {heroes.map((hero) => (
        <Tile
          view={view}
          creature={hero}
          vitals={hero.vitals}
          details={heroDetails(hero)}
          onClick={() => openHeroes(seatOf(hero.id))}
        />
      ))}
    </ul>
  );
}

/** The monsters and their hit points. A tap on one asks for the blow. */
export function Foes({ view }: { view: FightView }) {
  const { fight, all, send } = view;
  // Held by position, which outlasts a change of name.
  const [open, setOpen] = useState(-1);
  const chosen = fight.foes[open];
  const creatureOf = (foe: Foe) => all.find(({ id }) => id === idOf(foe))!;

  async function finish(label?: string, action?: FightAction) {
    setOpen(-1);
    if (!label || !action) return;
    await send(label, action);
    // The list may have gone with its last monster, and the focus with it.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) document.querySelector<HTMLElement>('.next .main')?.focus();
    });
  }

  if (fight.foes.length === 0) return null;
  return (
    <section aria-label="Monsters">
      <ul class="tiles foes">
        {fight.foes.map((foe, at) => (
          <Tile
            view={view}
            creature={creatureOf(foe)}
            vitals={foe}
            details={foeDetails(foe, creatureOf(foe))}
            onClick={() => setOpen(at)}
          />
        ))}
      </ul>
      {chosen && (
        <Blow foe={chosen} creature={creatureOf(chosen)} hasTurns={Boolean(fight.turns)} send={send} finish={finish} />
      )}
    </section>
  );
}
