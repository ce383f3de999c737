import { useState } from 'preact/hooks';
import { heroName, tableIn } from 'rollbook/game';
import { library, Modal, Next, Rule, store, type Props } from 'rollbook/screen';
import { hasInitiative, isFull, mover, nextStep, TABLES, type Battlemap, type Step } from '../game.ts';
import { mayEndInTrap, namedBosses, TOP_LEVEL } from '../quest.ts';
import type { BattlemapAction, battlemap } from '../rules.ts';
import { inWords, isOn } from '../../fights/fight.ts';
import { latestFight } from '../../fights/screen/latest.ts';
import { TurnBar } from '../../fights/screen/TurnBar.tsx';
import type { FightView } from '../../fights/screen/view.ts';
import { seedOf } from './QuestMap.tsx';

function LastRoom({ session: { game, send }, onClose }: Props<typeof battlemap> & { onClose(): void }) {
  const enter = (guard?: 'trap' | number) => () => (onClose(), send('the last room', { type: 'last room', guard }));
  const named = namedBosses(game);
  return (
    <Modal label="The last room" class="drawer" onClose={onClose}>
      <p>
        {named ? `In the last room: ${inWords(named)}.` : 'Roll for how many wait in the last room, or choose.'}{' '}
        <Rule to="battlemap/fights#the-boss">The boss</Rule>
      </p>
      {!named && (
        <div class="actions" role="group" aria-label="Number of monsters">
          {tableIn(library, TABLES.boss)
            .columns?.filter(({ range }) => range)
            .map(({ label, range }) => (
              <button type="button" onClick={enter(range!.min)}>
                {label}
              </button>
            ))}
          {mayEndInTrap(game, library) && (
            <button type="button" onClick={enter('trap')}>
              A trap
            </button>
          )}
        </div>
      )}
      <div class="actions">
        <button type="button" onClick={onClose}>
          Not yet
        </button>
        <button type="button" class="main" autofocus onClick={enter()}>
          {named ? 'Go in' : 'Roll the boss'}
        </button>
      </div>
    </Modal>
  );
}

type Choice = [label: string, action: BattlemapAction];

/** What else the heroes might do at this step. */
function othersAt(step: Step, { game }: Props<typeof battlemap>['session']): Choice[] {
  if (step === 'puzzle') return [['Puzzle failed', { type: 'puzzle', solved: false }]];
  if (step === 'begin' || step === 'reward' || step === 'level up') return [];
  const fighting = isOn(game.fight);
  const exploring = game.stage === 'crawl' && step !== 'monsters';
  // A fight that has just been rolled by hand, from a link in a result or anywhere else.
  const rolled = latestFight(store.view.recent.slice(0, 1).filter(({ screen }) => !screen));
  const choices: (Choice | false | undefined)[] = [
    rolled && [`Fight ${inWords(rolled.kinds)}`, { type: 'add', kinds: rolled.kinds }],
    exploring && game.reached < game.setup.storyPoints && ['Story Point', { type: 'story' }],
    exploring && !fighting && ['Room', { type: 'room' }],
    step === 'move' && isFull(game) && ['Event roll', { type: 'event' }],
    step === 'event' && !fighting && ['Move', { type: 'move' }],
    fighting && !game.fight.turns && ['Target', { type: 'target' }],
    fighting && !game.fight.turns && hasInitiative(game) && ['Tactics', { type: 'tactics' }],
  ];
  return choices.filter((choice) => choice !== false && choice !== undefined);
}

function actionFor(type: Step, game: Battlemap): BattlemapAction {
  if (type === 'begin') return game.setup.ownMap ? { type } : { type, seed: seedOf(game) };
  return type === 'puzzle' ? { type, solved: true } : { type };
}

export function Steps({ session, view }: Props<typeof battlemap> & { view: FightView }) {
  const { game, value, send } = session;
  const [entering, setEntering] = useState(false);
  const step = nextStep(game);
  const level = Number(value('level'));
  const label = {
    begin: 'Begin the quest',
    puzzle: 'Puzzle solved',
    move: `Move: ${mover(game, (at) => heroName(session.party, at))}`,
    event: 'Event roll',
    monsters: 'Monster roll',
    round: 'Next round',
    reward: 'Take the reward',
    'level up': level < TOP_LEVEL ? `Rise to level ${level + 1}` : 'Finish the quest',
  }[step];
  if (view.turn) return <TurnBar view={view} />;
  const others = othersAt(step, session).map(([words, action]) => (
    <button type="button" key={action.type} onClick={() => send(words, action)}>
      {words}
    </button>
  ));
  if (game.stage === 'crawl' && step !== 'puzzle' && step !== 'monsters') {
    others.push(
      <button type="button" key="boss" onClick={() => setEntering(true)}>
        Boss
      </button>,
    );
  }
  return (
    <>
      {entering && <LastRoom session={session} onClose={() => setEntering(false)} />}
      <Next label={label} onClick={() => send(label, actionFor(step, game))}>
        {others.length > 0 && others}
      </Next>
    </>
  );
}
