import { ABILITIES, SKILLS } from '../../compendium/terms.ts';
import { checkBonus, checkName, type Check } from '../../creatures/checks.ts';
import { signed } from '../../dice/notation.ts';
import { capitalised } from '../../table/phrases.ts';
import { rollCheck } from './act.ts';
import type { CardProps } from './card-props.ts';

export function Abilities({ at, card }: CardProps) {
  const cell = (check: Check) => (
    <td>
      <button
        type="button"
        data-once
        aria-label={`${checkName(check)} ${signed(checkBonus(card, check))}`}
        onClick={() => rollCheck(at, check)}
      >
        {signed(checkBonus(card, check))}
      </button>
    </td>
  );
  return (
    <table class="abilities">
      <thead>
        <tr>
          <td />
          {ABILITIES.map((ability) => (
            <th scope="col">
              {capitalised(ability)} <b>{card.abilities[ability]}</b>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Check</th>
          {ABILITIES.map((ability) => cell({ ability }))}
        </tr>
        <tr>
          <th scope="row">Save</th>
          {ABILITIES.map((save) => cell({ save }))}
        </tr>
      </tbody>
    </table>
  );
}

export function Skills({ at, card }: CardProps) {
  return (
    <div class="skills">
      {SKILLS.map((skill) => (
        <button
          type="button"
          class={card.skills[skill] ? 'trained' : undefined}
          data-once
          onClick={() => rollCheck(at, { skill })}
        >
          {capitalised(skill)} <b>{signed(checkBonus(card, { skill }))}</b>
        </button>
      ))}
    </div>
  );
}
