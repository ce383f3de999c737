import { miniQuests } from '../../../games/mini-quests/rules.ts';
import { Screen } from './Screen.tsx';
import { mount } from '../mount.tsx';

mount(miniQuests, Screen);
