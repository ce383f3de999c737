import { callsIn } from '../../creatures/calls.ts';
import { store } from '../store/store.ts';
import { withDrawers } from './open.ts';

// In an entry, a DC rolls a plain d20. Once there are cards, it asks which hero rolls.
addEventListener(
  'click',
  (event) => {
    const button = (event.target as Element).closest('.entry [data-dice="d20"]');
    const [call] = button && store.view.campaign.state.cards ? callsIn(button.textContent) : [];
    if (!call || event.defaultPrevented) return;
    event.stopPropagation();
    void withDrawers(({ showCall }) => showCall(call));
  },
  true,
);
