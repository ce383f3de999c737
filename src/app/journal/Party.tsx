import { withHeroNamed } from '../../campaign/screen-state.ts';
import { valueOf } from '../../table/variable.ts';
import { Fold } from '../controls/Fold.tsx';
import { hasHeroes, hasLevels } from '../page/site-has.ts';
import { TextField } from '../play/controls.tsx';
import { act } from '../store/act.ts';
import { store } from '../store/store.ts';
import { library } from '../table-store/table-store.ts';
import { Picker } from '../table/Picker.tsx';

const name = (noun: string, at: number, words: string) =>
  act(`the ${noun.toLowerCase()}'s name`, (state) => ({ state: withHeroNamed(state, at, words) }));

export function Party() {
  const { values, party } = store.view.campaign.state;
  const { variables } = library;
  const value = (variable: string) => valueOf(variable, values, variables);
  // A library of the player's own may have no count of heroes.
  const heroes = variables.heroes ? Number(value('heroes')) : party.length + 1;
  const noun = hasHeroes() || variables.heroes ? 'Hero' : 'Character';
  const level = hasLevels() ? [`Level ${value('level')}`] : [];
  return (
    <Fold title={hasLevels() ? 'Party' : 'Characters'} gist={[...level, ...party.filter(Boolean)].join(', ')}>
      <div class="fields">
        {(hasLevels() ? ['level', 'heroes'] : ['heroes']).map(
          (one) => variables[one] && <Picker name={one} variable={variables[one]} value={value(one)} />,
        )}
      </div>
      <div class="fields names">
        {Array.from({ length: Math.max(heroes, party.length) }, (_, at) => (
          <TextField label={`${noun} ${at + 1}`} value={party[at] ?? ''} onChange={(words) => name(noun, at, words)} />
        ))}
      </div>
    </Fold>
  );
}
