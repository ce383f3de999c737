// Writes on a sheet, finding each place by its label. A sheet that lacks the place is left as it is.
import { all } from '../controls/dom.ts';

type FieldValue = string | number | boolean | undefined;

const named = (root: ParentNode, attribute: string, name: string) =>
  all(`[data-${attribute}="${CSS.escape(name)}"]`, root);

export function tick(box: Element) {
  box.classList.add('ticked');
  box.textContent = '×';
}

/** The first label finds a line of blanks, and the others are looked for on that line alone. */
export function fillBlanks(root: ParentNode, values: Record<string, FieldValue>) {
  for (const first of named(root, 'blank', Object.keys(values)[0]!)) {
    for (const [label, value] of Object.entries(values))
      for (const line of named(first.closest('.blanks')!, 'blank', label)) line.textContent = String(value ?? '');
  }
}

/** Ticks the first `count` boxes. A count that outruns them is written after the last. */
export function tickBoxes(root: ParentNode, label: string, count: number) {
  for (const run of named(root, 'boxes', label)) {
    const boxes = all('.box', run);
    boxes.slice(0, count).forEach(tick);
    if (count > boxes.length) run.append(`+${count - boxes.length}`);
  }
}

export function tickMarks(root: ParentNode, table: string, marks: readonly string[]) {
  for (const section of named(root, 'table', table))
    marks.flatMap((mark) => named(section, 'mark', mark)).forEach(tick);
}

/** Each record is a row, keyed by the log's headings. The log grows if it is too short. */
export function fillLog(root: ParentNode, name: string, records: Record<string, FieldValue>[]) {
  for (const log of named(root, 'log', name) as HTMLTableElement[]) {
    const headings = all('thead th', log).map((heading) => heading.textContent.trim());
    const body = log.tBodies[0]!;
    while (body.rows.length < records.length) body.append(body.lastElementChild!.cloneNode(true));
    records.forEach((record, row) => {
      for (const [heading, value] of Object.entries(record)) {
        const cell = body.rows[row]!.cells[headings.indexOf(heading)];
        const box = cell?.querySelector('.box');
        if (box && value) tick(box);
        else if (cell && !box && typeof value !== 'boolean') cell.textContent = String(value ?? '');
      }
    });
  }
}
