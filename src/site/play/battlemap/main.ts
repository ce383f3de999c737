import { TABLES } from '../../../games/battlemap/game.ts';
import { battlemap } from '../../../games/battlemap/rules.ts';
import { Screen } from './Screen.tsx';
import { mount } from '../mount.tsx';

mount(battlemap, Screen, { tables: [TABLES.quest, TABLES.ranks], waits: ({ type }) => type === 'begin' });
