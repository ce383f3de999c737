import { environmentOf } from '../../play/environment.ts';
import type { Library } from '../../table/table.ts';
import { valueOf } from '../../table/variable.ts';
import { Picker } from './Picker.tsx';

interface Props {
  names: string[];
  /** Every variable that the table has a picker for. */
  among: string[];
  library: Library;
}

/** Some of a table's pickers. Where the place may overrule the environment, the two move together. */
export function Pickers({ names, among, library: { variables } }: Props) {
  const { place, environment } = variables;
  const areLinked =
    among.includes('place') &&
    ['dungeon', 'urban'].every((one) => place?.values?.includes(one) && environment?.values?.includes(one)) &&
    place?.values?.includes('wilderness');
  return (
    <>
      {names.map((name) => {
        const setsPlace = areLinked && name === 'environment';
        const value = setsPlace ? environmentOf((one) => valueOf(one, {}, variables)) : undefined;
        return <Picker name={name} variable={variables[name]!} value={value} setsPlace={setsPlace} />;
      })}
    </>
  );
}
