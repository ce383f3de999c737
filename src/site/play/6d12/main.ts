import { sixD12 } from '../../../games/6d12/rules.ts';
import { Screen } from './Screen.tsx';
import { mount } from '../mount.tsx';

mount(sixD12, Screen);
