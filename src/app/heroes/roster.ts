// Who is in the party. The campaign's level and count of heroes follow the cards, since tables go by those.
import type { CampaignState } from '../../campaign/campaign.ts';
import { withHeroNamed } from '../../campaign/screen-state.ts';
import type { Card } from '../../creatures/card.ts';
import { levelUp } from '../../creatures/level.ts';
import { Fault } from '../../dice/fault.ts';
import { SIDEKICK } from '../../play/party.ts';
import type { Turn } from '../../play/turn.ts';
import { withHeroes } from './act.ts';

function followLevel(turn: Turn) {
  const levels = [turn.cards[0], turn.cards[1]].flatMap((card) => card?.level ?? []);
  if (levels.length > 0) turn.set('level', Math.floor(levels.reduce((sum, level) => sum + level) / levels.length));
}

/** A second hero with a name and no card is on paper, and still counts. */
function followCount(turn: Turn, party: CampaignState['party']) {
  if (turn.library.variables.heroes) turn.set('heroes', turn.cards[1] || party[1] ? 2 : 1);
}

/** Without a `name`, the place keeps the one that it has. */
export const addHero = (at: number, card: Card, name?: string) =>
  withHeroes(`adding ${name ?? 'the card'}`, (_, turn, state) => {
    if (turn.cards[at]) throw new Fault('That place in the party is taken.');
    const { party } = name ? withHeroNamed(state, at, name) : state;
    turn.cards = { ...turn.cards, [at]: card };
    followLevel(turn);
    if (at !== SIDEKICK) followCount(turn, party);
    return { party };
  });

export const removeHero = (at: number, name: string) =>
  withHeroes(`removing ${name}`, (heroes, turn, state) => {
    const { [at]: _, ...others } = turn.cards;
    const { party } = withHeroNamed(state, at, '');
    turn.changeCard(at, (card) => ({ ...card, concentration: undefined }));
    heroes.release();
    turn.cards = Object.fromEntries(Object.entries(turn.cards).filter(([seat]) => seat in others));
    if (at === 1) followCount(turn, party);
    return { party, ...(Object.keys(others).length === 0 && { cards: undefined }) };
  });

export const renameHero = (at: number, name: string) =>
  withHeroes("the hero's name", (_heroes, _turn, state) => ({ party: withHeroNamed(state, at, name).party }));

export const bringAlong = () => withHeroes('the change of party', (_, turn) => turn.set('heroes', 2));

export const raiseLevel = (at: number, name: string) =>
  withHeroes(`${name}’s new level`, (_, turn) => {
    const before = turn.value('level');
    turn.changeCard(at, levelUp);
    followLevel(turn);
    const card = turn.cards[at];
    if (!card) return;
    const isKnown = card.origin && card.level <= 5;
    turn.note(
      name,
      `Reaches level ${card.level}, with ${card.hp} HP.${isKnown ? '' : ' Add any new features and slots under Edit.'}`,
    );
    if (turn.value('level') > before) turn.pass('new level');
  });

export const correctLevel = (at: number, name: string, by: number) =>
  withHeroes(`the change to ${name}’s level`, (_, turn) => {
    turn.changeCard(at, (card) => ({ ...card, level: Math.min(20, Math.max(1, card.level + by)) }));
    followLevel(turn);
  });
