// Fetched under `rollbook serve`, or once a campaign has some play in it.
import { useSignal } from '@preact/signals';
import { render, type ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { preference, setPreference } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { url } from '../url.ts';
import { hasComputer, isIPhoneBrowser } from './surroundings.ts';
import { backedUp, backUp } from './back-up.ts';
import { copying, copyNow, news, startCopying } from './copying.ts';
import { CopyStatus } from './CopyStatus.tsx';
import { HomeScreen } from './HomeScreen.tsx';
import { isBackupDue, restartCount } from './reminder.ts';

/** In milliseconds. Entries are counted in a pause, and never during a tap. */
const PAUSE = 1500;

function Notice({ words, children }: { words: string; children: ComponentChildren }) {
  return (
    <div class="trouble notice">
      <p role="status">{words}</p>
      <div class="actions">{children}</div>
    </div>
  );
}

const Button = ({ onClick, children }: { onClick(): unknown; children: string }) => (
  <button type="button" data-once onClick={onClick}>
    {children}
  </button>
);

/** Offers a backup, and on an iPhone the Home Screen, unless the computer has everything. */
function Reminder() {
  const offer = useSignal<'backup' | 'home screen'>();
  const isMoving = useSignal(false);
  const state = hasComputer ? copying.value.state : undefined;
  useEffect(() => {
    async function look() {
      if (state === 'copied') await restartCount();
      const mayMove = isIPhoneBrowser && !hasComputer && !preference('offered the Home Screen');
      offer.value = mayMove ? 'home screen' : state !== 'asking' && (await isBackupDue()) ? 'backup' : undefined;
    }
    if (backedUp.value && offer.value === 'backup') offer.value = undefined;
    const timer = setTimeout(look, PAUSE);
    return () => clearTimeout(timer);
  }, [store.view, state, backedUp.value]);

  function dismiss() {
    if (offer.value === 'backup') void restartCount();
    else setPreference('offered the Home Screen', 'yes');
    offer.value = undefined;
  }
  if (isMoving.value) return <HomeScreen onClose={() => (isMoving.value = false)} />;
  if (offer.value === 'home screen') {
    return (
      <Notice words="Safari erases saves after a week without a visit. The Home Screen keeps them.">
        <Button onClick={() => (dismiss(), (isMoving.value = true))}>Show me how</Button>
        <Button onClick={dismiss}>Not now</Button>
      </Notice>
    );
  }
  if (offer.value !== 'backup' || state === 'copied') return null;
  return (
    <Notice words="Your latest play is only in this browser.">
      <Button onClick={backUp}>Back up now</Button>
      <Button onClick={dismiss}>Later</Button>
    </Notice>
  );
}

export default function Safekeeping() {
  const seen = useSignal(preference('seen refusal'));
  useEffect(() => {
    if (!hasComputer) return;
    startCopying();
    render(<CopyStatus />, document.querySelector('body > footer')!.appendChild(document.createElement('p')));
  }, []);
  const { state, refusal } = copying.value;
  function see(words?: string) {
    setPreference('seen refusal', words);
    seen.value = words;
  }
  useEffect(() => void (state === 'copied' && see()), [state]);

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
  // The tray is already saying something worse.
  if (store.view.saveError || store.view.flaw === 'unread') return null;
  if (!refusal || refusal === seen.value) return <Reminder />;
  return (
    <Notice words={`Your play is saved here, but not copied. ${refusal}`}>
      <Button onClick={copyNow}>Try again</Button>
      <Button onClick={() => see(refusal)}>OK</Button>
    </Notice>
  );
}
