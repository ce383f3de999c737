import { useState } from 'preact/hooks';
import { IconButton, Rule, Select, type Props } from 'rollbook/screen';
import type { miniQuests } from '../rules.ts';
import { budgetOf } from '../monsters.ts';
import { costOf, countIn, groupWords, MAIN, type Group } from '../quest.ts';
import { spareOf } from '../warband.ts';

function Editor({ session: { game, send }, level, slot }: Props<typeof miniQuests> & { level: number; slot: number }) {
  const group = game.groups[level - 1]![slot]!;
  const left = budgetOf(game, level, slot) - costOf(game, group);
  const fitting = game.minis.filter((mini) => mini.cost <= left && countIn(group, mini.name) < spareOf(game, mini));
  const set = (next: Group) => send('the change of group', { type: 'group', level, slot, group: next });
  return (
    <li>
      <div class="actions">
        {group.map((name, at) => (
          <button type="button" data-once aria-label={`Take out ${name}`} onClick={() => set(group.toSpliced(at, 1))}>
            {name} ×
          </button>
        ))}
        <select
          key={String(group)}
          aria-label="Add a figure"
          disabled={fitting.length === 0}
          onChange={({ currentTarget }) => set([...group, currentTarget.value])}
        >
          <option value="">Add a figure ({left} left)</option>
          {fitting.map(({ name, cost }) => (
            <option value={name}>
              {name} ({cost})
            </option>
          ))}
        </select>
      </div>
    </li>
  );
}

/** Every group of every level, to look over and change. */
export function Monsters({ session }: Props<typeof miniQuests>) {
  const { game, send } = session;
  const [chosen, choose] = useState<number>();
  const [editing, edit] = useState<number>();
  const level = chosen ?? game.delve?.level ?? 1;
  const levels = game.groups.map((_, at) => at + 1);
  return (
    <>
      <p class="note">
        They are drawn as you enter, so look only if you want to.{' '}
        <Rule to="mini-quests/setup#the-monsters">Budgets</Rule>
      </p>
      <div class="fields">
        {levels.length > 0 && <Select label="Level" value={level} options={levels} onChange={choose} />}
        <button type="button" onClick={() => send('the draw', { type: 'draw' })}>
          {levels.length > 0 ? 'Draw all five again' : 'Draw them now'}
        </button>
      </div>
      <ul class="list" aria-label={`Monsters of level ${level}`}>
        {game.groups[level - 1]?.map((group, slot) => {
          const name = slot === MAIN ? 'Main monsters' : `Group ${slot}`;
          const met = game.delve?.level === level && game.delve.met.includes(slot);
          return (
            <>
              <li>
                <span>
                  {groupWords(group) || 'Nobody'}
                  <small class="note">
                    {name} · {costOf(game, group)} of {budgetOf(game, level, slot)} points{met && ' · met'}
                  </small>
                </span>
                <button
                  type="button"
                  aria-label={`Edit ${name}`}
                  aria-expanded={editing === slot}
                  onClick={() => edit(editing === slot ? undefined : slot)}
                >
                  Edit
                </button>
                <IconButton
                  icon="again"
                  label={`Redraw ${name}`}
                  onClick={() => send('the redraw', { type: 'redraw', level, slot })}
                />
              </li>
              {editing === slot && <Editor session={session} level={level} slot={slot} />}
            </>
          );
        })}
      </ul>
    </>
  );
}
