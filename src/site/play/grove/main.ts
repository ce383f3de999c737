import { groveRules } from '../../../games/grove/rules.ts';
import { Screen } from './Screen.tsx';
import { mount } from '../mount.tsx';

mount(groveRules, Screen);
