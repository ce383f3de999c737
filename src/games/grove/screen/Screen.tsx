import { useState } from 'preact/hooks';
import type { Line } from 'rollbook/game';
import { Next, Outcome, SavedGames, Select, type Props } from 'rollbook/screen';
import type { groveRules } from '../rules.ts';
import { checkName } from '../checks.ts';
import type { Check } from '../grove.ts';
import { TABLES } from '../rows.ts';
import { Chart } from './Chart.tsx';
import { AtHand, Order, Standing } from './Day.tsx';
import { Caretaker, Gifts, Stores } from './Ledger.tsx';
import { promptFor, type Choice } from './prompts.tsx';

function isMinor({ roll }: Line): boolean {
  const part = roll?.request.part;
  return part?.kind === 'reference' ? [TABLES.chore, TABLES.scene, TABLES.corpse].includes(part.table) : Boolean(part);
}

export function Screen({ session }: Props<typeof groveRules>) {
  const { game } = session;
  const [inspired, setInspired] = useState<Check>();
  const { choices, words, rule, checking } = promptFor(game, inspired);
  const [main, ...others] = choices as [Choice, ...Choice[]];
  const begun = game.day > 0;

  async function take([label, action]: Choice) {
    if (await session.send(`“${label}”`, action)) setInspired(undefined);
  }

  return (
    <>
      {begun && <Standing session={session} />}
      <Order session={session} />
      <Outcome session={session} minor={isMinor} />
      <p class="note">
        {words} {rule}
      </p>
      <AtHand session={session} />
      {game.blessed > 0 && game.blessing && <p class="note">Your blessing: {game.blessing}</p>}
      <Chart nights={game.nights} />
      <Gifts session={session} />
      {begun && <Stores session={session} />}
      <Caretaker session={session} />
      <SavedGames
        session={session}
        another="Start another grove"
        onStart={() => session.startAnother('starting again')}
      />
      <Next label={main[0]} onClick={() => take(main)}>
        {(others.length > 0 || (checking && game.inspiration)) && (
          <>
            {checking && game.inspiration && (
              <Select<Check | undefined>
                label="Inspiration"
                value={checking.checks.find((check) => check === inspired)}
                options={[undefined, ...checking.checks]}
                name={(check) => (check ? `Spend on ${checkName(checking, check)}` : 'Keep it')}
                onChange={setInspired}
              />
            )}
            {others.map((choice) => (
              <button type="button" onClick={() => take(choice)}>
                {choice[0]}
              </button>
            ))}
          </>
        )}
      </Next>
    </>
  );
}
