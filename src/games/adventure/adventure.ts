import {
  defineTags,
  firstNumber,
  headlineOf,
  textOf,
  type Line,
  type Value,
  type Values,
  type Visit,
} from 'rollbook/game';
import { monsterNamed } from '../fights/bestiary.ts';
import { kindsIn, type Kind } from '../fights/fight.ts';
import { foesIn } from '../fights/foes.ts';
import { MINION_KINDS, type Minions } from '../fights/villains.ts';

/** In the order that they are rolled, so that each can name those before it. */
export const OFFER = {
  town: ['Settlement', 'settlement/name'],
  patron: ['Patron’s name', 'people/name'],
  villain: ['Villain', 'villain/name'],
  foes: ['Stat block', 'fights/villain'],
  lair: ['Lair', 'adventure/lair'],
  meeting: ['Patron', 'adventure/patron'],
  goal: ['Goal', 'adventure/goal'],
  road: ['Journey', 'adventure/road'],
  reward: ['Reward', 'adventure/reward'],
} as const;

/** The villain's lines, in the order that clues reveal them. Each is rolled only then. */
export const LINES = {
  method: ['Method', 'villain/method'],
  motivation: ['Motivation', 'villain/motivation'],
  flaw: ['Flaw', 'villain/flaw'],
  feature: ['Feature', 'villain/feature-here'],
  disposition: ['Disposition', 'villain/disposition'],
} as const;

export const PARTS = { ...OFFER, ...LINES };
export type PartName = keyof typeof PARTS;
export const LINE_NAMES = Object.keys(LINES) as (keyof typeof LINES)[];

export const SITES = ['dungeon', 'cavern', 'castle'] as const;
export const LAIR_TAGS = defineTags(...SITES);

export interface Part {
  line: Line;
  /** The player's own words, which stand in place of the roll's. */
  own?: string;
}

/** What the player has chosen in place of what the dice implied. */
export interface Choices {
  leader?: Kind;
  minions?: Minions;
  site?: (typeof SITES)[number];
}

export interface Adventure {
  stage?: 'offer' | 'town' | 'road' | 'lair' | 'showdown' | 'won' | 'lost';
  parts: Partial<Record<PartName, Part>>;
  choices: Choices;
  /** The party that the stat block was rolled for. */
  party?: string;
  /** The last number in the journal when it was taken on, which tells it from every other adventure. */
  began: number;
  /** The journal entry of the last clue that was read. */
  lastClue: number;
}

export const isUnderWay = ({ stage }: Adventure): boolean =>
  stage !== undefined && !['offer', 'won', 'lost'].includes(stage);

export const wordsOf = (part?: Part): string => part?.own ?? part?.line.text ?? '';

const resultOf = (part?: Part) => part?.line.roll!.result;

/** A part's bold words, or the opening of the player's own. */
export function headingOf(part?: Part): string {
  if (!part) return '';
  return part.own === undefined ? headlineOf(resultOf(part)!) : part.own.split(/[.,:]/)[0]!.slice(0, 60);
}

export const titleOf = ({ parts }: Adventure): string => headingOf(parts.goal);
export const villainOf = ({ parts }: Adventure): string => wordsOf(parts.villain).split(',')[0]!;
/** As it stands in a sentence. */
export const lairOf = ({ parts }: Adventure): string => headingOf(parts.lair).replace(/^The /, 'the ');

export const linesKnown = ({ parts }: Adventure): number => LINE_NAMES.filter((name) => parts[name]).length;

export function minionsOf({ parts, choices }: Adventure): Minions {
  const rolled = parts.foes?.line.roll!.sets.sworn_minions;
  return choices.minions ?? MINION_KINDS.find((kind) => kind === rolled) ?? MINION_KINDS[0]!;
}

/** The last fight, with the villain first. A table of the player's own may name no monster. */
export function foesOf(game: Adventure): Kind[] {
  const [rolled, ...guards] = game.parts.foes ? kindsIn(foesIn(resultOf(game.parts.foes)!)) : [];
  const leader = game.choices.leader ?? rolled;
  return leader ? [{ ...leader, called: villainOf(game) }, ...guards] : [];
}

/** Whether its stat block was rolled for another level or number of heroes than the party now has. */
export const isOutgrown = ({ party, choices }: Adventure, value: (name: string) => Value): boolean =>
  !choices.leader && party !== partyIn(value);

export const partyIn = (value: (name: string) => Value): string => `${value('heroes')} at level ${value('level')}`;

/** The names that have been rolled so far, for the parts that speak of them. */
export function valuesOf(game: Adventure): Values {
  const names = {
    the_town: wordsOf(game.parts.town),
    the_patron: wordsOf(game.parts.patron),
    the_villain: villainOf(game),
    the_lair: lairOf(game),
    sworn_minions: game.parts.foes && minionsOf(game),
    monster_type: game.parts.foes && (monsterNamed(foesOf(game)[0]?.name ?? '')?.type ?? 'humanoid'),
  };
  return Object.fromEntries(Object.entries(names).filter(([, words]) => words)) as Values;
}

export const siteOf = ({ parts, choices }: Adventure) =>
  choices.site ?? LAIR_TAGS.on(resultOf(parts.lair))[0]?.name ?? SITES[0];

/** For a row that gives no number. */
const USUAL_LENGTH = 4;
const VILLAGE = 2;

function lengthOf(part?: Part): number {
  const result = resultOf(part);
  return Math.min(30, Math.max(1, (result && firstNumber(result)) || USUAL_LENGTH));
}

/** Its three places, and the lair again as a battlemap. */
export function visitsOf(game: Adventure): Record<'town' | 'road' | 'lair' | 'battlemap', Visit> {
  const { parts, began } = game;
  const key = (name: string) => `adventure ${began} ${name}`;
  const values = { monsters_of: 'a lair', sworn_minions: minionsOf(game) };
  const lair = { name: headingOf(parts.lair), values };
  return {
    town: { screen: 'settlement', key: key('town'), name: wordsOf(parts.town), more: { size: VILLAGE } },
    road: {
      screen: 'realm',
      key: key('road'),
      name: `The road to ${lairOf(game)}`,
      length: lengthOf(parts.road),
      more: { heading: parts.road?.line.roll!.sets.adventure_heading },
    },
    lair: { ...lair, screen: siteOf(game), key: key(siteOf(game)), length: lengthOf(parts.lair) },
    battlemap: {
      ...lair,
      screen: 'battlemap',
      key: key('battlemap'),
      more: { minions: minionsOf(game), bosses: foesOf(game), isCave: siteOf(game) === 'cavern' },
    },
  };
}

/** Without its title. */
export const askOf = ({ parts: { goal } }: Adventure): string =>
  goal?.own ?? textOf({ pieces: [wordsOf(goal).replace(`${headingOf(goal)}.`, '')] });
