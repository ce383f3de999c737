// Search and the prompt for real dice. Most of their code is fetched when it is first wanted.
import { render } from 'preact';
import { on } from '../controls/dom.ts';
import { SearchBox } from '../search/SearchBox.tsx';
import { diceRequest } from '../store/act.ts';
import { guarded, throwScriptMissing } from '../store/errors.ts';

const [searchRoot, diceRoot] = [document.createElement('div'), document.createElement('div')];

const openSearch = () => render(<SearchBox onClose={() => render(null, searchRoot)} />, searchRoot);

/** Once mounted, the prompt opens by itself whenever a roll asks for dice. */
export async function mountRealDice() {
  const prompt = await import('../dice/RealDice.tsx').catch(throwScriptMissing);
  render(<prompt.RealDice />, diceRoot);
}

export function listenForDialogs() {
  document.body.append(searchRoot, diceRoot);
  on('click', '[data-search]', openSearch);
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || (event.target as Element).closest('input:not([type=checkbox]), textarea, dialog')) return;
    event.preventDefault();
    openSearch();
  });
  diceRequest.subscribe((request) => {
    if (!request) return;
    void guarded(() =>
      mountRealDice().catch((error: unknown) => {
        request.answer('cancel');
        throw error;
      }),
    );
  });
}
