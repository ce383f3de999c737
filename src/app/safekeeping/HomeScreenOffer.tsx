import { useState } from 'preact/hooks';
import { setPreference } from '../store/preferences.ts';
import { HomeScreen } from './HomeScreen.tsx';
import { Button, Notice } from './Notice.tsx';

export default function HomeScreenOffer({ onClose }: { onClose(): void }) {
  const [isMoving, setMoving] = useState(false);
  function answer(isYes: boolean) {
    setPreference('offered the Home Screen', 'yes');
    if (isYes) setMoving(true);
    else onClose();
  }
  if (isMoving) return <HomeScreen onClose={onClose} />;
  return (
    <Notice words="Safari erases saves after a week without a visit. The Home Screen keeps them.">
      <Button onClick={() => answer(true)}>Show me how</Button>
      <Button onClick={() => answer(false)}>Not now</Button>
    </Notice>
  );
}
