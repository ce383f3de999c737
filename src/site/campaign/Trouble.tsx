import { FLAWS } from '../../campaign/format.ts';
import { guarded, store } from '../client/session.ts';
import { url } from '../url.ts';

const rescue = () => guarded(async () => (await import('./files.ts')).downloadBackup());

/** Says, on every page, that play is not being saved or that a save would not open. */
export function Trouble() {
  const { trouble, flaw } = store.view;
  if (!trouble && !flaw) return null;
  return (
    <div class="trouble unsaved" role="alert">
      {trouble || flaw === 'unread' ? (
        <>
          {trouble ?? 'This browser will not open its storage, so nothing can be loaded or saved.'}
          <div class="actions">
            <button type="button" onClick={() => store.refresh()}>
              Try again
            </button>
            {store.unsaved && (
              <button type="button" onClick={rescue}>
                Download a backup
              </button>
            )}
          </div>
        </>
      ) : (
        <>
          Your campaign {FLAWS[flaw!]}. It is kept untouched, and you are playing in a spare.{' '}
          <a href={url('/journal/')}>See your campaigns</a>
        </>
      )}
    </div>
  );
}
