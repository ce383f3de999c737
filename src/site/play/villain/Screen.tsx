import { villainName } from '../../../games/villain/rules.ts';
import { Next, Rule } from '../controls.tsx';
import { Revisable } from '../Outcome.tsx';
import { Places } from '../Places.tsx';
import type { Props } from '../session.ts';

export function Screen({ session }: Props<'villain'>) {
  const { card } = session.game;
  return (
    <>
      <p class="note">
        {card
          ? 'Reroll any line that does not fit. '
          : 'One tap gives a villain, their lair and the name of your quest. '}
        <Rule to="villain">How villains work</Rule>
      </p>
      <section aria-label="Villain" aria-live="polite">
        {card && (
          <Revisable
            result={card.roll!.result}
            onRevise={(revision) => session.send('the reroll', { type: 'revise', revision })}
          />
        )}
      </section>
      <Places session={session} name={villainName(session.game)} />
      <Next
        label={card ? 'Another villain' : 'Make a villain'}
        onClick={() => session.openPlace('the new villain', undefined, { type: 'deal' })}
      />
    </>
  );
}
