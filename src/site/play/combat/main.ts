import { combat } from '../../../games/combat/rules.ts';
import { Screen } from './Screen.tsx';
import { mount } from '../mount.tsx';

mount(combat, Screen);
