import type { ComponentChildren } from 'preact';
import { lootWords } from 'rollbook/game';
import { Next, store, type Props, type Step } from 'rollbook/screen';
import { isBuilding, unsearched } from '../game.ts';
import type { combat, CombatAction } from '../rules.ts';
import { entriesOf, isWaiting, sourceOf } from '../source.ts';
import { inWords, isOn } from '../../fights/fight.ts';
import { latestFight } from '../../fights/screen/latest.ts';
import type { FightView } from '../../fights/screen/view.ts';
import { addressOf, pageOf } from './pages.ts';

interface StepsProps extends Props<typeof combat> {
  view: FightView;
  hasCards: boolean;
  /** The button that adds monsters. */
  add: ComponentChildren;
}

/** Monsters that have been rolled elsewhere, and are still to be fought. */
function waitingFight({ game, send }: StepsProps['session']): Step | undefined {
  const { recent, campaign } = store.view;
  const latest = latestFight(recent.filter(({ screen }) => screen !== 'combat'));
  if (!latest || !isWaiting(game, latest, campaign.state)) return undefined;
  const { kinds, number, result } = latest;
  const page = pageOf(recent.find((entry) => entry.number === number)!);
  const source = { ...sourceOf(result, entriesOf(result, campaign.state)[0] ?? number), page };
  return [
    `Fight ${inWords(kinds)}`,
    () => send('taking the fight', { type: 'take', kinds, seen: Math.max(game.seen, number), source }),
  ];
}

/** What can be done now, the likeliest first. With no cards, the turns and the loot are there for the asking. */
function stepsFor({ session, view, hasCards }: StepsProps): (Step | false | undefined)[] {
  const { game, send } = session;
  const { fight, round, loot, source } = game;
  const step = (label: string, undo: string, action: CombatAction): Step => [label, () => send(undo, action)];
  const initiative = (label: string, surprised?: 'heroes' | 'monsters') =>
    step(label, 'the initiative', { type: 'roll initiative', surprised });

  if (view.hasFallen) return [step('End the fight', 'ending the fight', { type: 'end' })];
  if (isOn(fight)) {
    if (fight.turns) return [step(`Begin round ${round + 1}`, 'the round', { type: 'round' })];
    if (hasCards)
      return [
        initiative('Roll initiative'),
        initiative('They surprise us', 'heroes'),
        initiative('We surprise them', 'monsters'),
      ];
    return [
      step(`Monsters act: round ${round + 1}`, 'the monsters’ turn', { type: 'round' }),
      !fight.begun && initiative('Roll initiative'),
    ];
  }
  const roll = step('Roll a fight', 'the fight', { type: 'roll', seen: store.view.campaign.written });
  const search = unsearched(fight).length > 0 && step('Search for loot', 'the search', { type: 'search' });
  const back =
    source?.page && ([`Back to ${source.page.title}`, () => location.assign(addressOf(source.page!))] satisfies Step);
  if (!hasCards) return [roll, search, back];
  return [loot && step(`Take ${lootWords(loot)}`, 'taking the loot', { type: 'take loot' }), search, back, roll];
}

/** The main button and its neighbours, outside anyone's turn. */
export function Steps(props: StepsProps) {
  const { session, add } = props;
  const [main, ...others] = [...stepsFor(props), waitingFight(session)].filter(
    (step) => step !== false && step !== undefined,
  );
  const building = isBuilding(session.game.fight);
  return (
    <Next label={main![0]} onClick={main![1]}>
      {(others.length > 0 || building) && (
        <>
          {others.map(([label, take]) => (
            <button key={label} type="button" onClick={take}>
              {label}
            </button>
          ))}
          {building && add}
        </>
      )}
    </Next>
  );
}
