import { render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { preference, setPreference } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { url } from '../url.ts';
import { copyNow, news, startCopying } from './copying.ts';
import { CopyStatus } from './CopyStatus.tsx';
import { Button, Notice } from './Notice.tsx';
import { Reminder } from './Reminder.tsx';
import { copying } from './status.ts';
import { PAUSE, restartCount } from './tally.ts';

/** Keeps the computer's copies up to date, and says what the player should know of them. */
export default function Copies() {
  const { state, refusal } = copying.value;
  const [seen, setSeen] = useState(preference('seen refusal'));
  function see(words?: string) {
    setPreference('seen refusal', words);
    setSeen(words);
  }
  useEffect(() => {
    startCopying();
    render(<CopyStatus />, document.querySelector('body > footer')!.appendChild(document.createElement('p')));
  }, []);
  // What has been copied needs no backup.
  useEffect(() => {
    if (state !== 'copied') return undefined;
    see();
    const timer = setTimeout(restartCount, PAUSE);
    return () => clearTimeout(timer);
  }, [store.view, state]);

  // The tray is already saying something worse.
  if (store.view.saveError || store.view.flaw === 'unread') return null;
  if (news.value) {
    return (
      <Notice words={news.value}>
        <a class="button" href={url('/journal/#campaigns')} onClick={() => (news.value = '')}>
          See your campaigns
        </a>
        <Button onClick={() => (news.value = '')}>OK</Button>
      </Notice>
    );
  }
  if (!refusal || refusal === seen) return state !== 'asking' && state !== 'copied' && <Reminder />;
  return (
    <Notice words={`Your play is saved here, but not copied. ${refusal}`}>
      <Button onClick={copyNow}>Try again</Button>
      <Button onClick={() => see(refusal)}>OK</Button>
    </Notice>
  );
}
