// `rollbook/screen`: what a game's screen is drawn with. It runs only in a browser.
// This import keeps a game's own pages from splitting the script that every page shares.
import './app/page/main.tsx';
import './app/page/isolate-figures.ts';

export { Exploring } from './app/play/Exploring.tsx';
export { Outcome, Revisable } from './app/play/Outcome.tsx';
export { HeroName, HeroNames, Variable } from './app/play/Party.tsx';
export { Places, SavedGames } from './app/play/Places.tsx';
export { Spends } from './app/play/Spends.tsx';
export { Counter, DiceSwitch, Next, Rule, Select, Status, Switch, TextField } from './app/play/controls.tsx';
export { Lead, type Step } from './app/play/lead.ts';
export { goTo, visit } from './app/play/travel.ts';
export { toTop, useInView } from './app/play/in-view.ts';
export { sessionOf, type Props, type Session } from './app/play/session.ts';
export { EntryLink } from './app/compendium/EntryLink.tsx';
export { Fold } from './app/controls/Fold.tsx';
export { IconButton } from './app/controls/IconButton.tsx';
export { Jot } from './app/controls/Jot.tsx';
export { Modal } from './app/controls/Modal.tsx';
export { all } from './app/controls/dom.ts';
export { download } from './app/controls/download.ts';
export { Edges } from './app/heroes/Edges.tsx';
export { openHeroes } from './app/heroes/open.ts';
export { PartyCalls } from './app/heroes/PartyCalls.tsx';
export { Prose } from './app/heroes/Prose.tsx';
export { Statuses } from './app/heroes/Statuses.tsx';
export { areaButton, exitButtons, Exits } from './app/map/Exits.tsx';
export { MapKey } from './app/map/MapKey.tsx';
export { MapView } from './app/map/MapView.tsx';
export { ResultWords } from './app/result/ResultWords.tsx';
export { fillAsItStands } from './app/sheet/as-it-stands.ts';
export { fillBlanks, fillLog, tickBoxes } from './app/sheet/fill.ts';
export { draft, type Draft } from './app/store/drafts.ts';
export { hasRealDice } from './app/store/preferences.ts';
export { store } from './app/store/store.ts';
export { gameTitle } from './app/store/undo.ts';
export { loadTables } from './app/table-store/load.ts';
export { library } from './app/table-store/table-store.ts';
export { Words } from './app/table/Words.tsx';
export { showLatest } from './app/play/show-latest.ts';
export { tableUrl, url } from './app/url.ts';
export type { CampaignState, Entry } from './campaign/campaign.ts';
export type { GuideProps } from './play/visit.ts';

// For a game's own pages of paper.
export { Entries } from './app/handout/Entries.tsx';
export { loadForHandout, type Supplies } from './app/handout/load.ts';
export { Numbered } from './app/handout/numbered.ts';
export { NumberedTable, TableNumber } from './app/handout/NumberedTable.tsx';
export { Standees, type Standee } from './app/handout/Standees.tsx';
export { posterOf } from './app/map/Poster.tsx';
export { tilePages } from './app/map/printing.tsx';
export { Blanks } from './app/sheet/Blanks.tsx';
export { Boxes } from './app/sheet/Boxes.tsx';
export { Log } from './app/sheet/Log.tsx';
export { Track } from './app/sheet/Track.tsx';
