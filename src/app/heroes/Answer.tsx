import { useState } from 'preact/hooks';
import { ABILITIES, SKILLS } from '../../compendium/terms.ts';
import type { Call } from '../../creatures/calls.ts';
import { checkBonus, checkName, type Check } from '../../creatures/checks.ts';
import { mostHp } from '../../creatures/vitals.ts';
import { signed } from '../../dice/notation.ts';
import { Select } from '../play/controls.tsx';
import { store } from '../store/store.ts';
import { nextEdge, partyOf, rollCheck, withHeroes } from './act.ts';
import { Edges } from './Edges.tsx';

const CHECKS: Check[] = [
  ...ABILITIES.map((save) => ({ save })),
  ...SKILLS.map((skill) => ({ skill })),
  ...ABILITIES.map((ability) => ({ ability })),
];

const carded = () => partyOf(store.view.campaign.state).flatMap(({ card, ...seat }) => (card ? { ...seat, card } : []));

/** Of several checks, each hero makes their best, unless the player names one. */
function CheckAnswer({ call: { dc, checks } }: { call: Extract<Call, { kind: 'check' }> }) {
  const [chosen, setChosen] = useState(checks.length > 0 ? undefined : CHECKS[0]);
  const options = checks.length > 0 ? [undefined, ...CHECKS] : CHECKS;
  const nameOf = (check?: Check) => (check ? checkName(check) : checks.map(checkName).join(' or '));
  return (
    <>
      <Select label="Roll" value={chosen} options={options} name={nameOf} onChange={setChosen} />
      <div class="actions">
        <Edges edge={nextEdge.value} onChange={(edge) => (nextEdge.value = edge)} />
      </div>
      <div class="actions">
        {carded().map(({ at, name, card }) => {
          const check = chosen ?? checks.toSorted((a, b) => checkBonus(card, b) - checkBonus(card, a))[0]!;
          return (
            <button type="button" class="main" data-once onClick={() => rollCheck(at, check, dc)}>
              {name} {signed(checkBonus(card, check))}
            </button>
          );
        })}
      </div>
    </>
  );
}

function AmountAnswer({ call }: { call: Exclude<Call, { kind: 'check' }> }) {
  return (
    <ul class="list">
      {carded().map(({ at, name, card }) => {
        const hurt = (isHalved: boolean) => () =>
          withHeroes(`the damage to ${name}`, (heroes) => heroes.damage(at, call.dice, { ...call, isHalved }));
        const heal = () => withHeroes(`healing ${name}`, (heroes) => heroes.heal(at, call.dice));
        const button = (words: string, onClick: () => unknown) => (
          <button type="button" data-once aria-label={`${words}: ${name}`} onClick={onClick}>
            {words}
          </button>
        );
        return (
          <li>
            <span>
              <b>{name}</b> {card.left}/{mostHp(card)} HP
            </span>
            {call.kind === 'damage'
              ? [button('Take it', hurt(false)), button('Half', hurt(true))]
              : button('Heal', heal)}
          </li>
        );
      })}
    </ul>
  );
}

/** Who makes a check that a result calls for, or takes its damage or healing. */
export const Answer = ({ call }: { call: Call }) =>
  call.kind === 'check' ? <CheckAnswer call={call} /> : <AmountAnswer call={call} />;
