import { villain } from '../../../games/villain/rules.ts';
import { mount } from '../mount.tsx';
import { Screen } from './Screen.tsx';

mount(villain, Screen);
