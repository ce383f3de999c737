import { backUp } from './back-up.ts';
import { Button, Notice } from './Notice.tsx';
import { restartCount } from './tally.ts';

export default ({ onClose }: { onClose(): void }) => (
  <Notice words="Your latest play is only in this browser.">
    <Button onClick={backUp}>Back up now</Button>
    <Button onClick={() => restartCount().then(onClose)}>Later</Button>
  </Notice>
);
