import type { ComponentChild } from 'preact';
import { heroName, type Line } from 'rollbook/game';
import { library, Rule, SavedGames, Spends, Status, type Props } from 'rollbook/screen';
import type { battlemap } from '../rules.ts';
import { isFull, nextStep, seatsIn, type Battlemap } from '../game.ts';
import { spendsOn } from '../spending.ts';
import { isOn } from '../../fights/fight.ts';
import { FightCards } from '../../fights/screen/FightCards.tsx';
import { FightOutcome } from '../../fights/screen/FightOutcome.tsx';
import { Foes, HeroTiles } from '../../fights/screen/Tiles.tsx';
import { viewOf } from '../../fights/screen/view.ts';
import { Adjustments, Effects, Heroes } from './Folds.tsx';
import { QuestMap } from './QuestMap.tsx';
import { ReadyQuest } from './ReadyQuest.tsx';
import { Setup } from './Setup.tsx';
import { Steps } from './Steps.tsx';
import { Trackers } from './Trackers.tsx';

function order({ heroes, foeInitiative }: Battlemap, names: string[]): string {
  const foes = foeInitiative === undefined ? [] : [{ name: 'foes', initiative: foeInitiative }];
  const all = [...heroes.map(({ initiative }, at) => ({ name: names[at], initiative })), ...foes];
  return all
    .toSorted((a, b) => b.initiative - a.initiative)
    .map(({ name }) => name)
    .join(', ');
}

/** What to do now, and where its rule is. */
function prompt(game: Battlemap): [words: string, rule: ComponentChild] {
  const step = nextStep(game);
  if (step === 'begin') {
    const words = game.setup.ownMap
      ? 'Lay out a map and number its Story Points.'
      : 'Your map is below, to copy or print.';
    return [words, <Rule to="battlemap/setup">Setting up</Rule>];
  }
  if (step === 'puzzle') return ['Make the check.', <Rule to="battlemap/exploring#story-points">Story Points</Rule>];
  if (step === 'reward' || step === 'level up') {
    return ['The quest is won.', <Rule to="battlemap#after-the-quest">After the quest</Rule>];
  }
  if (game.stage === 'boss') {
    return [
      'Play the boss in initiative order, with no Monster roll.',
      <Rule to="battlemap/fights#the-boss">The boss</Rule>,
    ];
  }
  if (step === 'round')
    return ['Fight by the usual rules.', <Rule to="battlemap/simplified#play">Simplified crawl</Rule>];
  if (step === 'monsters') {
    return ['The enemies act next.', <Rule to="battlemap/trackers#the-monster-roll">The Monster roll</Rule>];
  }
  if (step === 'move') return ['Hero phase.', <Rule to="battlemap/exploring#moving">Moving</Rule>];
  const words =
    isOn(game.fight) && !game.fight.turns
      ? 'Hero phase: tap a monster when you hit it. Then make'
      : `When ${game.heroes.length > 1 ? 'both' : 'you'} have acted, make`;
  return [words, <Rule to="battlemap/trackers#the-event-roll">the Event roll</Rule>];
}

function Clues({ session: { game, marks, overrule }, line, at }: Props<typeof battlemap> & { line: Line; at: number }) {
  const spends = (line.roll ? spendsOn(game, line.roll.result, library, marks) : []).map(
    ({ label, revision, gives }) => ({
      label,
      note: gives,
      points: revision.points,
      take: () => overrule({ line: at, revision }),
    }),
  );
  return (
    <Spends spends={spends}>
      <Rule to="battlemap#clue-points">Spend a Clue Point</Rule>
    </Spends>
  );
}

export function Screen({ session }: Props<typeof battlemap>) {
  const { game, lines } = session;
  const view = viewOf(session, game.fight, seatsIn(game, session));
  const names = game.heroes.map((_, at) => heroName(session.party, at));
  const playing = game.stage !== 'setup';
  const inspired = names.filter((_, at) => game.heroes[at]!.inspired);
  const [words, rule] = prompt(game);
  const isMinor = (line: Line) => line !== lines[0] && line.roll?.request.part.kind !== 'reference';
  const facts = {
    Round: game.round,
    Clues: game.clues,
    Story: `${game.reached}/${game.setup.storyPoints}`,
    ...((isFull(game) || isOn(game.fight)) && { Order: order(game, names) }),
    ...(inspired.length > 0 && { Inspired: inspired.length > 1 ? 'Both' : inspired[0] }),
  };
  return (
    <>
      {playing && <Status facts={facts} />}
      <HeroTiles view={view} />
      {isOn(game.fight) && <Foes view={view} />}
      <FightOutcome
        view={view}
        session={session}
        minor={isMinor}
        after={(line, at) => <Clues session={session} line={line} at={at} />}
      />
      <Effects session={session} />
      {view.hasFallen && (
        <p class="note">The party has fallen. Give up the quest below, or bring them back on their cards.</p>
      )}
      {!view.turn && !view.hasFallen && (
        <p class="note">
          {words} {rule}
        </p>
      )}
      {playing ? (
        <>
          <QuestMap session={session} />
          <Heroes session={session} />
          {isFull(game) && <Trackers session={session} />}
          <Adjustments session={session} />
          {isOn(game.fight) && <FightCards fight={game.fight} />}
        </>
      ) : (
        <Setup session={session} />
      )}
      <ReadyQuest session={session} />
      <SavedGames session={session} />
      <Steps session={session} view={view} />
    </>
  );
}
