import { capitalised, type Reminder } from 'rollbook/game';
import { Prose } from 'rollbook/screen';

/** Past this many letters, one is folded. */
const LONGEST = 260;

export function Reminders({ reminders }: { reminders: Reminder[] }) {
  return (
    <div class="reminders">
      {reminders.map(({ name, text }) =>
        text.length > LONGEST ? (
          <details key={name}>
            <summary>{name}: the rest of its rules</summary>
            <p>
              <Prose text={text} />
            </p>
          </details>
        ) : (
          <p key={name}>
            <b>{name}.</b> <Prose text={capitalised(text)} />
          </p>
        ),
      )}
    </div>
  );
}
