import { settlement } from '../../../games/settlement/rules.ts';
import { mount } from '../mount.tsx';
import { Screen } from './Screen.tsx';

mount(settlement, Screen);
