// Fetched under `rollbook serve`, or once a campaign has some play in it. It fetches the rest only if that is wanted.
import { lazy } from '../controls/lazy.tsx';
import { Reminder } from './Reminder.tsx';
import { hasComputer } from './surroundings.ts';

const Copies = lazy(() => import('./Copies.tsx'));

export default () => (hasComputer ? <Copies /> : <Reminder />);
