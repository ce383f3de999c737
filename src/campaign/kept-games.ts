// A campaign's state is written whole at each step, so the games of its saved places are stored apart from it.
// A stored game is never changed, so Undo and other tabs need only its key.
import type { Campaign, Place } from './campaign.ts';
import { freshId, type KeptGame, type ReadTransaction } from './database.ts';

const withPlaces = (campaign: Campaign, places: Place[]): Campaign => ({
  ...campaign,
  state: { ...campaign.state, places },
});

/** The campaign as it is stored, and the games that are new to it. */
export function withGamesApart(campaign: Campaign): { campaign: Campaign; games: KeptGame[] } {
  const games: KeptGame[] = [];
  const places = campaign.state.places.map(({ game, ...place }) => {
    if (game === undefined) return place;
    const key = `${place.id} ${freshId()}`;
    games.push({ campaign: campaign.id, key, game });
    return { ...place, key };
  });
  return { campaign: games.length > 0 ? withPlaces(campaign, places) : campaign, games };
}

export async function withGame(transaction: ReadTransaction, campaign: string, place: Place): Promise<Place> {
  if (place.game !== undefined || !place.key) return place;
  return { ...place, game: (await transaction.objectStore('games').get([campaign, place.key]))?.game };
}

/** A stored campaign with its games inside it, as a backup holds it. A damaged one may have no list of places. */
export async function withGamesInside(transaction: ReadTransaction, campaign: Campaign): Promise<Campaign> {
  if (!Array.isArray(campaign.state?.places)) return campaign;
  const places = campaign.state.places.map(async (place) => {
    if (!place?.key) return place;
    const { key: _, ...whole } = await withGame(transaction, campaign.id, place);
    return whole;
  });
  return withPlaces(campaign, await Promise.all(places));
}
