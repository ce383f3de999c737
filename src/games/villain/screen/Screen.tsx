import { Next, Places, Revisable, Rule, type Props } from 'rollbook/screen';
import type { villain } from '../rules.ts';

export function Screen({ session }: Props<typeof villain>) {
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
      <Places session={session} />
      <Next
        label={card ? 'Another villain' : 'Make a villain'}
        onClick={() => session.startAnother('the new villain', { type: 'deal' })}
      />
    </>
  );
}
