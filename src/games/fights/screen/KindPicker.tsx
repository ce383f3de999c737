import { useEffect, useState } from 'preact/hooks';
import { capitalised, CRS } from 'rollbook/game';
import { Counter, Select, TextField } from 'rollbook/screen';
import { BESTIARY, monsterNamed } from '../bestiary.ts';
import { kindOf, type Kind } from '../fight.ts';

// The same elements each time, so that a redraw passes over them.
const GROUPS = CRS.map((cr) => ({ cr, monsters: BESTIARY.filter((monster) => monster.cr === cr) }))
  .filter(({ monsters }) => monsters.length > 0)
  .map(({ cr, monsters }) => ({
    cr,
    options: (
      <optgroup key={cr} label={`CR ${cr}`}>
        {monsters.map(({ name, ac, hp }) => (
          <option value={name}>{`${capitalised(name)} (AC ${ac}, ${hp} HP)`}</option>
        ))}
      </optgroup>
    ),
  }));

interface Props {
  label: string;
  kind: Kind;
  onChange(kind: Kind): unknown;
  /** Fills the list over a few frames, or when it is reached for. Several whole lists at once stall a phone. */
  gradual?: boolean;
}

function isListed({ name, cr, ac, hp }: Kind): boolean {
  const listed = monsterNamed(name);
  return listed?.name === name && listed.cr === cr && listed.ac === ac && listed.hp === hp;
}

/** A monster chosen from the bestiary, or typed in. */
export function KindPicker({ label, kind, onChange, gradual }: Props) {
  const [typing, setTyping] = useState(false);
  const own = typing || !isListed(kind);
  const [filled, setFilled] = useState(gradual ? 0 : GROUPS.length);
  const fill = () => setFilled(GROUPS.length);
  useEffect(() => setFilled((count) => Math.min(count + 1, GROUPS.length)), [filled]);

  function choose(name: string) {
    setTyping(!name);
    if (name) onChange(kindOf(monsterNamed(name)!));
  }

  return (
    <div class="kind">
      <label class="field">
        <span>{label}</span>
        <select
          value={own ? '' : kind.name}
          onPointerDown={fill}
          onFocus={fill}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {GROUPS.filter(({ cr }, at) => at < filled || cr === kind.cr).map(({ options }) => options)}
          <option value="" hidden>
            Your own
          </option>
        </select>
      </label>
      {own ? (
        <div class="fields" role="group" aria-label={`${label}: your own`}>
          <TextField
            label="Name"
            name={`Name: ${label}`}
            value={kind.name}
            onChange={(name) => onChange({ ...kind, name: name || 'monster' })}
          />
          <Select label="CR" value={kind.cr} options={CRS} onChange={(cr) => onChange({ ...kind, cr })} />
          <Counter label="AC" value={kind.ac} max={40} onChange={(by) => onChange({ ...kind, ac: kind.ac + by })} />
          <Counter label="HP" value={kind.hp} min={1} onChange={(by) => onChange({ ...kind, hp: kind.hp + by })} />
        </div>
      ) : (
        <button type="button" aria-label={`Type in: ${label}`} onClick={() => setTyping(true)}>
          Type in
        </button>
      )}
    </div>
  );
}
