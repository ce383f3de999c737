// What goes in the book, given the player's choices.
import { heroName, SIDEKICK } from '../../play/party.ts';
import type { Pinned } from '../../campaign/read-pins.ts';
import type { Sitting } from '../../campaign/story.ts';
import type { Card } from '../../creatures/card.ts';
import type { Passage } from '../../play/book.ts';
import { runOf, type Choices, type Part } from './choices.ts';
import type { Chapter } from './games.ts';
import type { Source } from './read.ts';
import { censorFor, type Censor } from './secrets.ts';

export interface Hero {
  name: string;
  card?: Card;
}

export interface Contents {
  title: string;
  /** The heroes, whether or not the cast is left out. */
  starring: string[];
  sittings: (Sitting & { number: number })[];
  /** How many the campaign has. */
  allSittings: number;
  heroes: Hero[];
  villains: Passage[];
  pins: Pinned[];
  places: Chapter[];
  hasWords: boolean;
  censor: Censor;
}

export function contentsOf({ campaign, sittings, pins, chapters }: Source, choices: Choices): Contents {
  const { party, cards = {} } = campaign.state;
  const has = (part: Part) => !choices.without.includes(part);
  const kept = <T>(part: Part, list: T[]) => (has(part) ? list : []);
  const [from, to] = runOf(choices, sittings);
  const seats = [...Array(Math.max(party.length, SIDEKICK + 1)).keys()].filter((at) => party[at] || cards[at]);
  const heroes = seats.map((at) => ({ name: heroName(party, at), card: cards[at] }));
  return {
    title: campaign.name,
    starring: party.filter(Boolean),
    sittings: kept('story', sittings.map((sitting, at) => ({ ...sitting, number: at + 1 })).slice(from - 1, to)),
    allSittings: sittings.length,
    heroes: kept('cast', heroes),
    villains: kept('cast', chapters).flatMap(({ villains }) => villains),
    pins: kept('cast', pins),
    places: chapters
      .map((one) => ({
        ...one,
        plans: kept('maps', one.plans),
        closeUps: kept('maps', one.closeUps),
        pages: kept('gazetteers', one.pages),
      }))
      .filter(({ plans, pages }) => plans.length + pages.length > 0),
    hasWords: has('words'),
    censor: censorFor(pins.map(({ pin }) => pin)),
  };
}

export const hasCast = ({ heroes, villains, pins }: Contents): boolean =>
  heroes.length + villains.length + pins.length > 0;

export const isEmpty = (contents: Contents): boolean =>
  contents.sittings.length + contents.places.length === 0 && !hasCast(contents);
