import { CONDITIONS, type Condition } from '../../compendium/terms.ts';
import { statusName } from '../../creatures/conditions.ts';
import type { Status, Vitals } from '../../creatures/vitals.ts';
import { capitalised } from '../../table/phrases.ts';
import { EntryLink } from '../compendium/EntryLink.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Select } from '../play/controls.tsx';
import { Prose } from './Prose.tsx';

const ADDABLE = [undefined, ...CONDITIONS.filter((one) => one !== 'exhaustion')];

function Words({ status: { name, conditions, isSpell, escape, text } }: { status: Status }) {
  const cause = isSpell ? (
    <EntryLink kind="spell" name={name}>
      {name}
    </EntryLink>
  ) : (
    name
  );
  if (conditions.length === 0)
    return (
      <span>
        <b>{cause}.</b> {!isSpell && text && <Prose text={text} />}
      </span>
    );
  return (
    <span>
      <b>
        <Prose text={capitalised(conditions.join(', '))} />
      </b>
      {name !== conditions[0] && (
        <>
          {' '}
          ({cause}
          {escape && `, escape DC ${escape}`})
        </>
      )}
      {!isSpell && text && (
        <small>
          {' '}
          <Prose text={capitalised(text)} />
        </small>
      )}
    </span>
  );
}

interface Props {
  vitals: Vitals;
  onAdd(condition: Condition): unknown;
  onEnd(name: string): unknown;
  onStopConcentrating(): unknown;
}

/** The conditions and spells that a hero or a monster is under. */
export function Statuses({ vitals: { statuses = [], concentration }, onAdd, onEnd, onStopConcentrating }: Props) {
  return (
    <ul class="list statuses" aria-label="Conditions">
      {statuses.map((status) => (
        <li key={status.name + status.from}>
          <Words status={status} />
          <IconButton icon="close" label={`End ${statusName(status)}`} onClick={() => onEnd(status.name)} />
        </li>
      ))}
      {concentration && (
        <li>
          <span>
            Concentrating on <b>{concentration}</b>
          </span>
          <IconButton icon="close" label="Stop concentrating" onClick={onStopConcentrating} />
        </li>
      )}
      <li>
        <Select
          key={statuses.length}
          label="Add a condition"
          value={undefined}
          options={ADDABLE.filter((one) => !statuses.some(({ name }) => name === one))}
          name={(one) => (one ? capitalised(one) : 'Choose…')}
          onChange={(condition) => condition && onAdd(condition)}
        />
      </li>
    </ul>
  );
}
