import type { Value, Variable } from '../../table/variable.ts';
import { everyValue } from '../../table/every-value.ts';
import { capitalised } from '../../table/wording.ts';

interface Props {
  name: string;
  variable: Variable;
  value?: Value;
  /** For the environment, beside a picker for the place, which then follows it. */
  setsPlace?: boolean;
}

/** Chooses a variable's value for the whole campaign. */
export function Picker({ name, variable, value = variable.default, setsPlace }: Props) {
  const { label, values, range } = variable;
  const listed = values ?? (range && range.max - range.min < 40);
  return (
    <label class="field">
      <span>{label}</span>
      {listed ? (
        <select data-variable={name} data-sets-place={setsPlace || undefined}>
          {everyValue(variable).map((one) => (
            <option value={one} selected={one === value}>
              {capitalised(String(one))}
            </option>
          ))}
        </select>
      ) : (
        <input
          data-variable={name}
          type={typeof variable.default === 'number' ? 'number' : 'text'}
          min={range?.min}
          max={range?.max}
          value={value}
        />
      )}
    </label>
  );
}
