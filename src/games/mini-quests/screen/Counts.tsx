import { Counter, Status, type Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { LEVELS, type Delve } from '../quest.ts';
import { capOf, purseOf, sidesOf } from '../warband.ts';

export function Glance({ session: { game } }: Props<typeof miniQuests>) {
  const { delve } = game;
  const purse = purseOf(game);
  if (delve) {
    const { level, section, doors } = delve;
    return <Status facts={{ Level: `${level} of ${LEVELS}`, Section: section, Doors: doors.length, Points: purse }} />;
  }
  const Shared = game.warband.length > 0 ? sidesOf(game).join(', ') || 'none' : '–';
  return <Status facts={{ 'Points left': purse, 'Cap per figure': capOf(game), Shared }} />;
}

export function Counts({ session: { game, send }, delve }: Props<typeof miniQuests> & { delve: Delve }) {
  const counter = (label: string, count: 'section' | 'empty' | 'earned' | 'spent', value: number) => (
    <Counter
      label={label}
      value={value}
      onChange={(by) => send(`the change to ${label}`, { type: 'adjust', count, by })}
    />
  );
  return (
    <div class="fields">
      {counter('Section', 'section', delve.section)}
      {counter('Empty sections', 'empty', delve.empty)}
      {counter('Victory points earned', 'earned', game.earned)}
      {counter('Spent on items and revivals', 'spent', game.spent)}
      <button type="button" onClick={() => send('giving up', { type: 'restart' })}>
        Give up this quest
      </button>
    </div>
  );
}
