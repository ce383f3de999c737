import { useState } from 'preact/hooks';
import { BESTIARY, monsterNamed } from '../../../games/fights/bestiary.ts';
import { kindOf, type Kind } from '../../../games/fights/fight.ts';
import { CRS } from '../../../games/fights/xp.ts';
import { capitalised } from '../../../table/wording.ts';
import { Counter, Select, TextField } from '../controls.tsx';

const BY_CR = CRS.map((cr) => ({ cr, monsters: BESTIARY.filter((monster) => monster.cr === cr) }));

function isListed({ name, cr, ac, hp }: Kind): boolean {
  const listed = monsterNamed(name);
  return listed?.name === name && listed.cr === cr && listed.ac === ac && listed.hp === hp;
}

/** A monster chosen from the bestiary, or typed in. */
export function KindPicker({ label, kind, onChange }: { label: string; kind: Kind; onChange(kind: Kind): unknown }) {
  const [typing, setTyping] = useState(false);
  const own = typing || !isListed(kind);

  function choose(name: string) {
    setTyping(!name);
    if (name) onChange(kindOf(monsterNamed(name)!));
  }

  return (
    <div class="kind">
      <label class="field">
        <span>{label}</span>
        <select value={own ? '' : kind.name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {BY_CR.filter(({ monsters }) => monsters.length > 0).map(({ cr, monsters }) => (
            <optgroup label={`CR ${cr}`}>
              {monsters.map(({ name, ac, hp }) => (
                <option value={name}>{`${capitalised(name)} (AC ${ac}, ${hp} HP)`}</option>
              ))}
            </optgroup>
          ))}
          <option value="" hidden>
            Your own
          </option>
        </select>
      </label>
      {own ? (
        <div class="fields" role="group" aria-label={`${label}: your own`}>
          <TextField
            label="Name"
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
