import { cavern } from '../../../games/cavern/rules.ts';
import { mount } from '../mount.tsx';
import { Screen } from './Screen.tsx';

mount(cavern, Screen);
