import { render, type ComponentType } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Rules } from '../../games/play.ts';
import { guarded, store } from '../client/session.ts';
import { load } from '../client/shelf.ts';
import { useWatched } from '../client/signal.ts';
import { useInView } from './in-view.ts';
import { sessionOf, type Session } from './session.ts';
import { Stuck } from './Stuck.tsx';

/** Draws a play screen once its tables and the campaign have loaded. */
export function mount<Game, Action>(
  rules: Rules<Game, Action>,
  Screen: ComponentType<{ session: Session<Game, Action> }>,
) {
  function Playing() {
    const session = sessionOf(rules);
    useInView('.outcome', session.lines.map(({ title, text }) => title + text).join());
    return <Screen session={session} />;
  }
  function Watching() {
    useWatched(store);
    const [error, retry] = useErrorBoundary();
    // Whatever changes the campaign may have mended it.
    useLayoutEffect(() => (error ? store.subscribe(retry) : undefined), [error]);
    return error ? <Stuck rules={rules} error={error} /> : <Playing />;
  }
  void guarded(async () => {
    await Promise.all([load(...rules.tables), store.ready]);
    render(<Watching />, document.getElementById('screen')!);
  });
}
