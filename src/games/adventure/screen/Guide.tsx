// The adventure as the other screens show it: how far there is to go, and the step that leads back to it.
import { capitalised, storedResult } from 'rollbook/game';
import { goTo, Lead, loadTables, sessionOf, showLatest, store, url, type GuideProps, type Step } from 'rollbook/screen';
import { unsearched, type Combat } from '../../combat/game.ts';
import { takeFight } from '../../combat/screen/take.ts';
import { inWords, kindsIn } from '../../fights/fight.ts';
import { foesIn } from '../../fights/foes.ts';
import { isUnderWay, lairOf, LINE_NAMES, linesKnown, titleOf, villainOf, visitsOf } from '../adventure.ts';
import adventure from '../index.ts';
import type { AdventureAction } from '../rules.ts';
import { cluesWaiting, villainsFight } from './progress.ts';

const UNITS: Record<string, [one: string, several: string]> = { realm: ['hex', 'hexes'], cavern: ['area', 'areas'] };

/** Monsters in the newest entry, unless the screen has its own button for them. */
function fightWaiting(screen: string): Step | undefined {
  const newest = store.view.recent.find(({ roll }) => roll);
  const isOffered = newest?.screen && !['cavern', 'castle', 'settlement'].includes(newest.screen);
  if (!newest || isOffered || ['combat', 'battlemap'].includes(screen)) return undefined;
  const result = storedResult(newest.roll!);
  const kinds = kindsIn(foesIn(result));
  return kinds.length > 0 ? [`Fight ${inWords(kinds)}`, () => takeFight(kinds, result)] : undefined;
}

export function Guide({ screen, visit, left }: GuideProps) {
  const { game, send } = sessionOf(adventure);
  if (!isUnderWay(game)) return null;
  const { state } = store.view.campaign;
  const step = (undo: string, action: AdventureAction) =>
    loadTables(...adventure.tables).then(() => send(undo, action));
  const onward = (label: string, undo: string, action: AdventureAction): Step => [
    label,
    async () => (await step(undo, action)) && goTo(adventure.name),
  ];

  const visits = visitsOf(game);
  const isOnRoad = game.stage === 'road' && visit?.key === visits.road.key;
  const isInLair = game.stage === 'lair' && visit?.key === visits.lair.key;
  const last = villainsFight(game, state);
  const played = state[`play/${screen}`]?.game as Partial<Combat> & { stage?: string };
  const isBeaten = last?.screen === screen && last.isWon;
  const hasSpoils =
    screen === 'combat'
      ? Object.keys(state.cards ?? {}).length > 0 && isBeaten && (played.loot || unsearched(last.fight).length > 0)
      : played?.stage === 'boss';
  const finish = onward('Finish the adventure', 'the ending', { type: 'win' });
  const main =
    (isOnRoad && left === 0 && onward(`Arrive at ${lairOf(game)}`, 'the arrival', { type: 'arrive' })) ||
    (isInLair && left === 0 && onward(`Face ${villainOf(game)}`, 'the meeting', { type: 'confront' })) ||
    (isBeaten && !hasSpoils && finish) ||
    undefined;

  const [clue] = cluesWaiting(game, state);
  const readClue = async (entry?: number) => showLatest(await step('the clue', { type: 'clue', entry }));
  const read: Step = ['Read the clue', () => readClue(clue)];
  const others = [clue !== undefined && read, isBeaten && hasSpoils && finish, fightWaiting(screen)];
  const away =
    (isOnRoad || isInLair) && left
      ? `${left} ${(UNITS[screen] ?? ['room', 'rooms'])[left === 1 ? 0 : 1]} to go`
      : undefined;
  return (
    <p class="guide">
      <a href={url(`/play/${adventure.name}/`)}>{capitalised(titleOf(game))}</a>
      <span>{[away, `${linesKnown(game)} of ${LINE_NAMES.length} clues`].filter(Boolean).join(' · ')}</span>
      {linesKnown(game) < LINE_NAMES.length && (
        <button type="button" data-once aria-label="I have found a clue" onClick={() => readClue()}>
          +
        </button>
      )}
      <Lead main={main} others={others.filter((one) => Array.isArray(one))} />
    </p>
  );
}
