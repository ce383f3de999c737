// A table on a sheet may have values settled for it, which its rolls must use in place of the campaign's.
import { onTable, type Request } from '../../roll/roll.ts';
import { all } from '../controls/dom.ts';
import { loadParser } from '../dice/load-parser.ts';
import { optionsOf, tableIdOf } from '../roller/form.ts';
import { guarded } from '../store/errors.ts';
import { rollNow } from '../tray/rolling.ts';

/** Takes the events that would roll this table before the page's own listeners see them. */
export function rollWithKnown(holder: HTMLElement) {
  const given: Request['given'] = JSON.parse(holder.dataset.known!);
  const roller = holder.querySelector<HTMLElement>('[data-table]')!;
  const take = (event: Event) => (event.preventDefault(), event.stopPropagation());
  for (const picker of all('[data-variable]', holder))
    if (picker.dataset.variable! in given!) picker.closest('label')!.remove();

  holder.addEventListener('submit', (event) => {
    take(event);
    const { modifier, dice: typed } = optionsOf(roller);
    void guarded(async () => {
      const dice = typed ? (await loadParser())(typed) : undefined;
      await rollNow(onTable(tableIdOf(roller), { modifier, dice }, given));
    });
  });
  holder.addEventListener('click', (event) => {
    const { take: row, roll } =
      (event.target as Element).closest<HTMLElement>('[data-take], [data-roll]')?.dataset ?? {};
    if ((row ?? roll) === undefined) return;
    take(event);
    void rollNow({ ...(roll ? JSON.parse(roll) : onTable(tableIdOf(roller), { row: Number(row) })), given });
  });
}
