import { castle } from '../../../games/castle/rules.ts';
import { mount } from '../mount.tsx';
import { Screen } from './Screen.tsx';

mount(castle, Screen);
