import { capitalised, type Line } from 'rollbook/game';
import {
  gameTitle,
  goTo,
  Next,
  openHeroes,
  Outcome,
  Rule,
  SavedGames,
  Select,
  Status,
  store,
  visit,
  type Props,
  type Step,
} from 'rollbook/screen';
import { takeFight } from '../../combat/screen/take.ts';
import {
  foesOf,
  isOutgrown,
  isUnderWay,
  lairOf,
  LINE_NAMES,
  linesKnown,
  titleOf,
  villainOf,
  visitsOf,
  wordsOf,
} from '../adventure.ts';
import { ON_CARD } from '../parts.ts';
import type { adventure, AdventureAction } from '../rules.ts';
import { Card } from './Card.tsx';
import { cluesWaiting, villainsFight } from './progress.ts';

type Session = Props<typeof adventure>;

const STAGES = {
  offer: 'An offer',
  town: 'In town',
  road: 'On the road',
  lair: 'At the lair',
  showdown: 'Showdown',
  won: 'Won',
  lost: 'Given up',
};

/** What can be done now, the likeliest first. Any stage may be played on paper, and its end tapped here. */
function stepsFor({ game, send, startAnother, value }: Session['session']): (Step | false)[] {
  const { state, written } = store.view.campaign;
  const step = (label: string, undo: string, action: AdventureAction): Step => [label, () => send(undo, action)];
  const another = (label: string): Step => [label, () => startAnother('the new adventure', { type: 'offer' })];
  if (!game.stage) return [another('New adventure')];
  const visits = visitsOf(game);
  const go = (label: string, place: keyof typeof visits): Step => [label, () => visit(visits[place])];
  const hasBeenTo = (place: keyof typeof visits) => state.places.some((one) => one.visit?.key === visits[place].key);
  const town = go(`Walk ${wordsOf(game.parts.town)}`, 'town');
  const [fight, foes] = [villainsFight(game, state), foesOf(game)];
  const win = step(fight?.isWon ? 'Finish the adventure' : `${villainOf(game)} is beaten`, 'the ending', {
    type: 'win',
  });
  if (fight && isUnderWay(game) && game.stage !== 'town' && game.stage !== 'road')
    return fight.isWon ? [win] : [['Back to the fight', () => goTo(fight.screen)], win];
  switch (game.stage) {
    case 'offer':
      return [
        isOutgrown(game, value) &&
          step('Fit it to the party', 'the change of villain', {
            type: 'party',
            name: 'level',
            value: Number(value('level')),
          }),
        step('Take it on', 'taking it on', { type: 'accept', began: written }),
        another('Another adventure'),
      ];
    case 'town':
      return [['Set out', async () => (await send('setting out', { type: 'set out' })) && visit(visits.road)], town];
    case 'road':
      return [go('Travel on', 'road'), step('We have arrived', 'the arrival', { type: 'arrive' })];
    case 'lair': {
      const ways = [
        go(`${hasBeenTo('lair') ? 'Back into' : 'Enter'} ${lairOf(game)}`, 'lair'),
        go(hasBeenTo('battlemap') ? 'Back to the battlemap' : 'Play it on a battlemap', 'battlemap'),
      ];
      return [
        ...(hasBeenTo('battlemap') ? ways.toReversed() : ways),
        step(`Face ${villainOf(game)}`, 'the meeting', { type: 'confront' }),
      ];
    }
    case 'showdown':
      return [foes.length > 0 && [`Fight ${villainOf(game)}`, () => takeFight(foes)], win];
    default:
      return [another('New adventure'), town];
  }
}

function Party({ session: { value, send, cards } }: Session) {
  const count = (name: 'level' | 'heroes', label: string, most: number) => (
    <Select
      label={label}
      value={Number(value(name))}
      options={Array.from({ length: most }, (_, at) => at + 1)}
      onChange={(to) => send('the change of party', { type: 'party', name, value: to })}
    />
  );
  return (
    <div class="fields party">
      {count('level', 'Party level', 20)}
      {count('heroes', 'Heroes', 2)}
      {!cards[0] && gameTitle('combat') && (
        <button type="button" onClick={() => openHeroes()}>
          Choose a hero
        </button>
      )}
    </div>
  );
}

const isOnCard = ({ key }: Line) => key === ON_CARD;

export function Screen({ session }: Session) {
  const { game, send } = session;
  const [clue] = isUnderWay(game) ? cluesWaiting(game, store.view.campaign.state) : [];
  const read: Step = ['Read the clue', () => send('the clue', { type: 'clue', entry: clue })];
  const [main, ...others] = [clue !== undefined && read, ...stepsFor(session)].filter((step) => step !== false);
  const hasLinesLeft = linesKnown(game) < LINE_NAMES.length;
  return (
    <>
      {game.stage && game.stage !== 'offer' && (
        <Status
          facts={{
            [capitalised(titleOf(game))]: STAGES[game.stage],
            Day: session.day,
            Clues: `${linesKnown(game)} of ${LINE_NAMES.length}`,
          }}
        />
      )}
      {!game.stage && (
        <p class="note">
          One tap gives a patron, a goal, a journey, a lair and a villain.{' '}
          <Rule to="adventure">How adventures work</Rule>
        </p>
      )}
      {!session.lines.every(isOnCard) && (
        <div class="step">
          <Outcome session={session} note={(line) => (isOnCard(line) ? null : undefined)} />
        </div>
      )}
      {game.stage && <Card session={session} />}
      {(!game.stage || game.stage === 'offer') && <Party session={session} />}
      {isUnderWay(game) && (
        <div class="actions">
          {hasLinesLeft && (
            <button type="button" data-once onClick={() => send('the clue', { type: 'clue' })}>
              I have found a clue
            </button>
          )}
          <button type="button" data-once onClick={() => send('giving up', { type: 'give up' })}>
            Give up
          </button>
        </div>
      )}
      <SavedGames session={session} />
      <Next label={main![0]} onClick={main![1]} once>
        {others.length > 0 &&
          others.map(([label, take]) => (
            <button key={label} type="button" onClick={take}>
              {label}
            </button>
          ))}
      </Next>
    </>
  );
}
