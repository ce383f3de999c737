import { rowName, shiftsOn, signed, tableIn, type Line } from 'rollbook/game';
import { Counter, Fold, library, Rule, Spends, type Props } from 'rollbook/screen';
import type { realm } from '../rules.ts';
import { CLUE_SHIFT, TABLES } from '../tables.ts';

/** Moves a story point roll that has been seen, and says where each way leads. */
export function Shift({ session, line, at }: Props<typeof realm> & { line: Line; at: number }) {
  const result = line.roll?.result;
  if (result?.table !== TABLES.storyPoint) return null;
  const table = tableIn(library, TABLES.storyPoint);
  const spends = shiftsOn(result, table, CLUE_SHIFT, session.game.spare).map(({ row, ...revision }) => ({
    label: `Roll ${signed(revision.spend)}`,
    note: rowName(table.rows[row]!),
    points: revision.points,
    take: () => session.overrule({ line: at, revision }),
  }));
  return (
    <Spends spends={spends}>
      <Rule to="realm#clue-points">Spend a Clue Point</Rule>
    </Spends>
  );
}

export function CluePoints({ session: { game, send } }: Props<typeof realm>) {
  return (
    <Fold title={`Clue Points ${game.clues}, inspiration ${game.inspiration}`}>
      <div class="fields">
        <Counter
          label="Clue Points"
          value={game.clues}
          onChange={(by) => send('the change of Clue Points', { type: 'count', count: 'clues', by })}
        />
        <Counter
          label="Inspiration"
          value={game.inspiration}
          onChange={(by) => send('the change of inspiration', { type: 'count', count: 'inspiration', by })}
        />
        <button type="button" disabled={game.clues === 0} onClick={() => send('the inspiration', { type: 'inspire' })}>
          Spend a point for inspiration
        </button>
      </div>
      <p class="note">
        Points from the Clues die and story point rolls are counted for you. Add any that you win by a check or a
        choice. <Rule to="realm#clue-points">Clue Points</Rule>
      </p>
    </Fold>
  );
}
