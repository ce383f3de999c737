import { effect, signal } from '@preact/signals';
import { render, type ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { screenStateOf } from '../../campaign/screen-state.ts';
import type { GameDefinition } from '../../game.ts';
import type { GuideProps } from '../../play/visit.ts';
import { loadCompendium } from '../compendium/load.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';
import { isAddressTrusted } from '../safekeeping/surroundings.ts';
import { store } from '../store/store.ts';
import { loadFolders } from '../table-store/folders.ts';
import { loadOwnTables, loadTables } from '../table-store/load.ts';
import { folderOf } from '../url.ts';
import { BrokenGame } from './BrokenGame.tsx';
import { useInView } from './in-view.ts';
import { sessionOf, type Session } from './session.ts';
import { gameNamed } from './travel.ts';
import { Whereabouts } from './Whereabouts.tsx';

/** The journal links to a saved place. The link is then taken out of the address, so that Back cannot open it again. */
async function openLinkedPlace<Game, Action>(rules: GameDefinition<Game, Action>) {
  const id = Number(/^#place-(\d+)$/.exec(location.hash)?.[1]);
  if (!id) return;
  history.replaceState(null, '', location.pathname);
  if (screenStateOf(store.view.campaign.state, rules).place !== id) await sessionOf(rules).openPlace(id);
}

/** The same, for a link that begins a new game. */
async function openNewGame<Game, Action>(rules: GameDefinition<Game, Action>) {
  if (location.hash !== '#new' || rules.opening === undefined) return;
  history.replaceState(null, '', location.pathname);
  await sessionOf(rules).startAnother(`the new ${rules.title.toLowerCase()}`, rules.opening);
}

/** Those of the other games that have begun. A guide that will not load is left out, since play can do without it. */
async function guidesFor(screen: string): Promise<ComponentType<GuideProps>[]> {
  await store.ready;
  const names = document.getElementById('screen')!.dataset.guides!.split(' ');
  const begun = names.filter((name) => name !== screen && store.view.campaign.state[`play/${name}`]);
  const loaded = await Promise.allSettled(begun.map(async (name) => (await (await gameNamed(name)).guide!()).Guide));
  return loaded.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
}

/** Draws a play screen once its script, its tables and the campaign have loaded. A set-up form is drawn sooner. */
export async function mount<Game, Action>(rules: GameDefinition<Game, Action>) {
  const { setup } = rules;
  const hasBegun = () => Boolean(screenStateOf(store.view.campaign.state, rules).last?.lines.length);
  const hasTables = signal(false);
  let isWaiting = false;

  async function loadGameTables() {
    await Promise.all([loadTables(...rules.tables), rules.readsCompendium && loadCompendium()]);
    hasTables.value = true;
    return true;
  }

  function waitForTables(action: Action) {
    if (hasTables.value || !setup?.waits(action)) return undefined;
    // A second tap during the wait is not a second step.
    if (isWaiting) return Promise.resolve(false);
    isWaiting = true;
    return guarded(loadGameTables).finally(() => (isWaiting = false));
  }

  type Props = { Screen: ComponentType<{ session: Session<Game, Action> }> };

  function Playing({ Screen }: Props) {
    const session = sessionOf(rules, waitForTables);
    useInView('.outcome', session.lines.map(({ title, text }) => title + text).join());
    const { visit, game, name = '', day } = session;
    return (
      <>
        {guides.map((Guide) => (
          <Guide screen={rules.name} visit={visit} left={visit && rules.left?.(game, visit)} />
        ))}
        {visit && <Whereabouts name={name} from={visit.from} day={day} />}
        <Screen session={session} />
      </>
    );
  }

  function Root({ Screen }: Props) {
    const [error, retry] = useErrorBoundary();
    // Whatever changes the campaign may have mended it.
    useLayoutEffect(() => void (error && retry()), [store.view]);
    if (!hasTables.value && hasBegun()) return null;
    return error ? <BrokenGame rules={rules} error={error} /> : <Playing Screen={Screen} />;
  }

  // Once play begins, the result needs the room.
  effect(() => void (document.getElementById('summary')!.hidden = hasBegun()));

  const [{ Screen }, guides] = await Promise.all([
    rules.screen().catch(throwScriptMissing),
    guidesFor(rules.name),
    setup ? Promise.all([loadOwnTables(), loadFolders(['_', ...setup.tables.map(folderOf)])]) : loadGameTables(),
    store.ready,
    // Fetched now, so that Undo works if the network goes during play.
    import('../store/take.ts').catch(throwScriptMissing),
  ]);
  if (isAddressTrusted) await openLinkedPlace(rules);
  render(<Root Screen={Screen} />, document.getElementById('screen')!);
  if (setup) await loadGameTables();
  if (isAddressTrusted) await openNewGame(rules);
}
