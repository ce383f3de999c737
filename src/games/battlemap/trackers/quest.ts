import { capitalised, heroName, hitDiceLeft, numberIn, type Card, type Library } from 'rollbook/game';
import { fillBlanks, fillLog, tickBoxes, type CampaignState } from 'rollbook/screen';
import { RANKS, START, type Battlemap } from '../game.ts';
import { rankedMonsters } from '../ranks.ts';
import { labelOf, standing } from '../../fights/fight.ts';

const ENDS = { event: 'Next Event roll', fight: 'Next fight', quest: 'End of the quest' };

const figuresOf = (card?: Card) => card && { AC: card.ac, 'HP left': card.left, 'Hit Dice': hitDiceLeft(card) };

/** Copies the Battlemap Crawl in play onto its sheets. */
export function fillQuest(sheets: ParentNode, state: CampaignState, library: Library) {
  const game = (state['play/battlemap']?.game ?? START) as Battlemap;
  const level = numberIn('level', state.values, library.variables);
  fillBlanks(sheets, { Level: level, Tier: numberIn('tier', state.values, library.variables) });
  if (game.stage === 'setup') return;

  const ranked = rankedMonsters(game.setup, level, library);
  for (const rank of RANKS) {
    const { name, cr, ac, hp } = ranked[rank];
    fillBlanks(sheets, { [capitalised(rank)]: capitalised(name), CR: cr, AC: ac, HP: hp });
  }
  fillLog(
    sheets,
    'enemies',
    standing(game.fight).map((foe) => ({
      Enemy: labelOf(foe, game.fight),
      Rank: capitalised(foe.rank ?? ''),
      AC: foe.ac,
      HP: foe.hp,
      'HP left': foe.left,
      Surge: foe.surged,
    })),
  );
  fillLog(
    sheets,
    'heroes',
    game.heroes
      .map((hero, at) => ({
        Hero: heroName(state.party, at),
        Initiative: hero.initiative,
        ...figuresOf(state.cards?.[at]),
        Inspired: hero.inspired,
        Surge: hero.surged,
      }))
      .toSorted((a, b) => b.Initiative - a.Initiative),
  );
  fillLog(
    sheets,
    'effects',
    game.effects.map(({ name, until }) => ({
      Effect: name,
      Until: typeof until === 'number' ? `End of round ${until}` : ENDS[until],
    })),
  );
  fillLog(
    sheets,
    'story points',
    Array.from({ length: game.setup.storyPoints }, (_, at) => ({ Point: at + 1, Reached: at < game.reached })),
  );
  fillBlanks(sheets, { Quest: game.title });
  const kill = game.lastKill;
  if (kill) fillBlanks(sheets, { 'Last kill': capitalised(kill.name), CR: kill.cr, HP: kill.hp });
  tickBoxes(sheets, 'Round', game.round);
  tickBoxes(sheets, 'Clue Points', game.clues);
  tickBoxes(sheets, 'Short rest taken', Number(game.rested));
  tickBoxes(sheets, 'Skip the next roll: all attack', Number(game.allAttack));
}
