import { lazy } from '../controls/lazy.tsx';
import { store } from '../store/store.ts';
import type { CallsProps } from './Calls.tsx';

const Calls = lazy(() => import('./Calls.tsx'));

/** A player who keeps no cards loads no code for them. */
export const PartyCalls = (props: CallsProps) => (store.view.campaign.state.cards ? <Calls {...props} /> : null);
