import { realm } from '../../../games/realm/rules.ts';
import { mount } from '../mount.tsx';
import { Screen } from './Screen.tsx';

mount(realm, Screen);
