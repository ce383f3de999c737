import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Line } from 'rollbook/game';
import {
  Counter,
  DiceSwitch,
  Fold,
  MapKey,
  MapView,
  Next,
  Outcome,
  Rule,
  SavedGames,
  Select,
  type Props,
} from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { doorNames } from '../dungeon.ts';
import { plansOf, signsOf } from '../plan.ts';
import { phaseOf } from '../quest.ts';
import { CHAMBER_TAGS, TABLES } from '../tables.ts';
import { useActivation } from './activation.tsx';
import { Collection, listBox } from './Collection.tsx';
import { Counts, Glance } from './Counts.tsx';
import { Foes } from './Foes.tsx';
import { Monsters } from './Monsters.tsx';
import { Shop } from './Shop.tsx';
import { buttonsOf } from './buttons.ts';
import { Points, Warband } from './Warband.tsx';

/** Bare dice and checks that only lead to the next line. */
function isMinor({ roll }: Line): boolean {
  const table = roll?.result.table;
  if (table === TABLES.chamber) return !CHAMBER_TAGS.has(roll!.result, 'chamber');
  return table === TABLES.wandering || roll?.request.part.kind === 'formula';
}

export function Screen({ session }: Props<typeof miniQuests>) {
  const { game, lines } = session;
  const { delve } = game;
  const phase = phaseOf(game);
  const box = listBox(session);
  const [commander, setCommander] = useState(0);
  const [door, setDoor] = useState<number>();
  const [working, setWorking] = useState(false);
  useEffect(() => (setDoor(undefined), setCommander(0)), [delve?.level, delve?.section]);
  const { start, question } = useActivation(session, commander);
  const { main, others = [] } = question?.buttons ?? buttonsOf(session, { box, door, activate: start });
  const lesser = others.filter((choice) => choice !== false);
  const plans = useMemo(() => (delve ? plansOf(delve, door) : []), [delve, door]);
  const open = (sign: string) => session.send('the section', { type: 'explore', door: signsOf(delve!).indexOf(sign) });
  const listed = game.minis.length > 0;
  // A section's dozen dice would push its monsters off a phone's screen.
  const crowded = lines.length > 2 && lines.some(({ roll }) => roll);

  const mending = !listed || (!delve && game.unread !== '');
  const list = (
    <Fold key="list" title={`Your miniatures (${game.minis.length})`} open={mending}>
      <Collection session={session} box={box} />
    </Fold>
  );

  return (
    <>
      {listed ? <Glance session={session} /> : <p>List the miniatures you own, and they become a dungeon.</p>}
      {question?.view}
      <div hidden={Boolean(question)} class={crowded && !working ? 'terse' : undefined}>
        {phase === 'lost' && <p class="result short">The warband has fallen.</p>}
        <Outcome session={session} minor={isMinor} />
        {delve && (
          <p class="actions">
            {crowded && <DiceSwitch on={working} onChange={setWorking} />}
            {phase === 'fighting' && <Rule to="mini-quests/monsters#a-round">You act first</Rule>}
            {phase === 'exploring' && <Rule to="mini-quests/dungeon#each-section">Laying a section</Rule>}
            {delve.rest && <Rule to="mini-quests/rest#winning-a-level">Winning a level</Rule>}
          </p>
        )}
        {delve && delve.foes.length > 0 && (
          <>
            <Foes session={session} foes={delve.foes} commander={commander} onActivate={start} />
            <Counter
              label="Morale bonus, such as a commander's"
              min={-20}
              value={commander}
              onChange={(by) => setCommander(commander + by)}
            />
          </>
        )}
        {delve && !delve.chamber && delve.doors.length > 1 && (
          <Select<number>
            label="Door to open next"
            value={door ?? delve.doors.length - 1}
            options={[...delve.doors.keys()]}
            name={(at) => [signsOf(delve)[at], doorNames(delve)[at]].filter(Boolean).join('. ')}
            onChange={setDoor}
          />
        )}
        {delve?.aftermath && !delve.rest && <p class="note">On this level: {delve.aftermath}</p>}
      </div>
      {plans.length > 0 && (
        <Fold title="Map" open={phase !== 'resting'}>
          <MapView plans={plans} onSign={open} />
          <MapKey title={session.name ?? 'Mini Quests'} plans={plans} />
        </Fold>
      )}
      {mending && list}
      {listed && !delve && <Points session={session} />}
      {/* Above the warband, whose list grows with each purchase and would move the shop under the thumb. */}
      {phase === 'resting' && <Shop session={session} />}
      {listed && (
        <Fold title="Warband" open={!delve || phase === 'resting'}>
          <Warband session={session} />
        </Fold>
      )}
      {listed && (
        <Fold title="Monsters of each level">
          <Monsters session={session} />
        </Fold>
      )}
      {!mending && list}
      {delve && (
        <Fold title="Change the numbers">
          <Counts session={session} delve={delve} />
        </Fold>
      )}
      <SavedGames session={session} />
      <Next key="next" label={main[0]} onClick={main[1]}>
        {lesser.length > 0 &&
          lesser.map(([label, onClick]) => (
            <button type="button" data-once onClick={onClick}>
              {label}
            </button>
          ))}
      </Next>
    </>
  );
}
