// Reads all that a book is made of. It writes nothing.
import type { Campaign } from '../../campaign/campaign.ts';
import { withGame } from '../../campaign/kept-games.ts';
import type { Pinned } from '../../campaign/read-pins.ts';
import { itemsOf, sittingsOf, type Sitting } from '../../campaign/story.ts';
import { Fault } from '../../dice/fault.ts';
import { wholeJournal } from '../journal/read.ts';
import { loadPins, pins } from '../pins/pins.ts';
import { gameNamed } from '../play/travel.ts';
import { store } from '../store/store.ts';
import { gameTitle } from '../store/undo.ts';
import { loadTables } from '../table-store/load.ts';
import { library } from '../table-store/table-store.ts';
import { chapterOf, emptyChapter, playedIn, type Chapter, type Played } from './games.ts';

export interface Source {
  campaign: Campaign;
  sittings: Sitting[];
  pins: Pinned[];
  chapters: Chapter[];
}

/** One game that fails must not cost the player the rest of the book. */
async function readChapter({ id }: Campaign, played: Played): Promise<Chapter | undefined> {
  const kind = gameTitle(played.screen);
  if (!kind) return played.name ? emptyChapter(played.name, '', 'Its game is not on this site.') : undefined;
  try {
    const rules = await gameNamed(played.screen);
    if (!rules.book) return undefined;
    await loadTables(...rules.tables);
    const { game } = await store.database.read((all) => withGame(all, id, { id: 0, name: '', ...played }), played);
    return await chapterOf({ ...played, game }, rules, library);
  } catch (error) {
    return emptyChapter(played.name ?? kind, kind, error instanceof Fault ? error.message : 'It could not be drawn.');
  }
}

async function readChapters(campaign: Campaign): Promise<Chapter[]> {
  const chapters = await Promise.all(playedIn(campaign.state).map((played) => readChapter(campaign, played)));
  return chapters.filter((chapter) => chapter !== undefined);
}

export async function readSource(): Promise<Source> {
  const { campaign } = store.view;
  const [entries, chapters] = await Promise.all([wholeJournal(), readChapters(campaign), loadPins()]);
  return { campaign, sittings: sittingsOf(itemsOf(entries, false)), pins: pins.value, chapters };
}
