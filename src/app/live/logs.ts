// On a narrow screen each row of a log is a small form, so the rows that are not needed yet are folded away.
import { all } from '../controls/dom.ts';

const isFilled = (row: HTMLElement) =>
  all<HTMLInputElement>('textarea, input', row).some((input) =>
    input.type === 'checkbox' ? input.checked : input.value,
  );

export function prepareLog(log: HTMLElement) {
  const headings = all('thead th', log).map((heading) => heading.textContent);
  for (const cell of all<HTMLTableCellElement>('tbody > tr > *', log)) cell.dataset.heading = headings[cell.cellIndex];
  const more = Object.assign(document.createElement('button'), {
    type: 'button',
    className: 'more-rows',
    textContent: 'Show every row',
  });
  more.addEventListener('click', () => log.classList.add('whole'));
  log.after(more);
}

/** One empty row is left to write in. A row with a name of its own is always shown. */
export function foldSpareRows(log: HTMLElement) {
  const rows = all('tbody tr', log);
  const next = rows.findLastIndex(isFilled) + 1;
  for (const [at, row] of rows.entries())
    row.classList.toggle('spare', at > next && /^\d*$/.test(row.querySelector('th')?.textContent ?? ''));
}
