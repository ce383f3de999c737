// What each of a campaign's games gives to its book.
import type { CampaignState, Place } from '../../campaign/campaign.ts';
import type { GameDefinition } from '../../game.ts';
import type { Plan } from '../../maps/plan.ts';
import type { BookPart } from '../../play/book.ts';
import type { Library } from '../../table/table.ts';

/** A saved place, or a game in play that is not one yet. */
export type Played = Pick<Place, 'screen' | 'game' | 'key'> & Partial<Place>;

export interface Chapter extends Required<BookPart> {
  name: string;
  /** The title of its game. */
  kind: string;
  closeUps: Plan[];
  /** Why it has nothing to show. */
  trouble?: string;
}

/** The saved places, oldest first, and then the other games in play. An open place is newer on its screen than as kept. */
export function playedIn(state: CampaignState): Played[] {
  const screens = Object.keys(state).flatMap((key) => /^play\/(.+)/.exec(key)?.[1] ?? []);
  const isOpen = ({ id, screen }: Place) => state[`play/${screen}`]?.place === id;
  const inPlay = (screen: string) => ({ screen, game: state[`play/${screen}`]?.game });
  return [
    ...state.places.map((place) => (isOpen(place) ? { name: place.name, ...inPlay(place.screen) } : place)),
    ...screens
      .filter((screen) => state[`play/${screen}`] && !state.places.some((one) => one.screen === screen && isOpen(one)))
      .map(inPlay),
  ];
}

export const emptyChapter = (name: string, kind: string, trouble?: string): Chapter => ({
  name,
  kind,
  plans: [],
  closeUps: [],
  pages: [],
  villains: [],
  trouble,
});

/** Nothing, if the game has no part in a book or has not begun. */
export async function chapterOf(played: Played, rules: GameDefinition, library: Library): Promise<Chapter | undefined> {
  const name = played.name ?? (rules.nameOf ? rules.nameOf(played.game) : rules.title);
  if (!name || !rules.book) return undefined;
  const { plans = [], pages = [], villains = [] } = (await rules.book()).bookPartOf(played.game, library);
  const drawn = plans.filter(({ places }) => places.length > 0);
  const closeUps = drawn.flatMap((plan) => plan.closeUps?.() ?? []);
  return { name, kind: rules.title, plans: drawn, closeUps, pages, villains };
}
