import { useEffect, useState } from 'preact/hooks';
import { lazy } from '../controls/lazy.tsx';
import { preference } from '../store/preferences.ts';
import { store } from '../store/store.ts';
import { hasComputer, isIPhoneBrowser } from './surroundings.ts';
import { backedUp, isBackupDue, PAUSE } from './tally.ts';

const BackupOffer = lazy(() => import('./BackupOffer.tsx'));
const HomeScreenOffer = lazy(() => import('./HomeScreenOffer.tsx'));

/** Offers a backup when one is due, and before that, leads an iPhone to the Home Screen. */
export function Reminder() {
  const [mayMove, setMayMove] = useState(isIPhoneBrowser && !hasComputer && !preference('offered the Home Screen'));
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => isBackupDue().then(setDue), PAUSE);
    return () => clearTimeout(timer);
  }, [store.view]);
  useEffect(() => setDue(false), [backedUp.value]);
  if (mayMove) return <HomeScreenOffer onClose={() => setMayMove(false)} />;
  return isDue && <BackupOffer onClose={() => setDue(false)} />;
}
