// Finds all that can be written on in a sheet, and names it. The page to play on and the page to print agree.
import type { FieldName } from '../../campaign/sheets.ts';
import { all } from '../controls/dom.ts';

export interface Field extends FieldName {
  element: HTMLElement;
  isBox: boolean;
}

interface Found {
  element: HTMLElement;
  label: string;
  /** Its part, and its name there. */
  path: string[];
  /** Its place in a part that has an `id`, which outlasts a change of its words. */
  slot?: string;
}

const wordsOf = (element?: Element | null) => element?.textContent.trim() ?? '';
const slotIn = ({ dataset }: HTMLElement, ...place: (string | number)[]) =>
  dataset.id && [dataset.id, ...place].join('/');

function blanksIn(part: HTMLElement): Found[] {
  const lines = all('.line', part);
  return lines.map((element, at) => {
    const label = element.dataset.blank!;
    return { element, label, path: [part.dataset.id ?? lines[0]!.dataset.blank!, label], slot: slotIn(part, at) };
  });
}

function boxesIn(part: HTMLElement): Found[] {
  const { id, boxes: name = '' } = part.dataset;
  return all('.box', part).map((element, at) => {
    const number = element.dataset.stop ?? String(at + 1);
    return { element, label: `${name} ${number}`, path: [id ?? name, number] };
  });
}

function cellsIn(part: HTMLElement): Found[] {
  const headings = all('thead th', part).map(wordsOf);
  const name = part.dataset.id ?? part.dataset.log ?? headings.slice(0, 2).join();
  return all<HTMLTableRowElement>('tbody tr', part).flatMap((row, down) => {
    const rowName = wordsOf(row.querySelector('th')) || String(down + 1);
    return [...row.cells].flatMap((cell, across) => {
      const element = cell.matches('.line') ? cell : cell.querySelector<HTMLElement>('.box');
      const heading = headings[across]!;
      const slot = slotIn(part, down, across);
      return element ? { element, label: `${heading}, ${rowName}`, path: [name, rowName, heading], slot } : [];
    });
  });
}

/** Ruled lines are one field, named for the heading above them. */
function linesIn(element: HTMLElement): Found[] {
  let above = element.previousElementSibling;
  while (above && !above.matches('h2, h3')) above = above.previousElementSibling;
  const label = wordsOf(above) || 'Notes';
  return [{ element, label, path: [element.dataset.id ?? label, 'lines'] }];
}

/** In a part of the author's own. */
function loose(element: HTMLElement): Found[] {
  const label = wordsOf(element.closest('tr')?.querySelector('th')) || wordsOf(element.parentElement) || 'Blank';
  return [{ element, label, path: [element.dataset.id ?? label, 'own'] }];
}

const PARTS = { '.blanks': blanksIn, '.boxes': boxesIn, '.log': cellsIn, '.lines': linesIn, '.line, .box': loose };
const ANY_PART = Object.keys(PARTS).join();

/** A table's marks and a variable's track are not fields: they belong to the campaign, whichever page shows them. */
export function fieldsIn(sheet: ParentNode): Field[] {
  const found = all(ANY_PART, sheet)
    .filter((part) => !part.parentElement!.closest(ANY_PART) && !part.matches('[data-mark], [data-track]'))
    .flatMap((part) => Object.entries(PARTS).find(([selector]) => part.matches(selector))![1](part))
    .map((one) => {
      const isBox = one.element.matches('.box');
      // Words never go to a box, nor a tick to a blank.
      const keyOf = (words: string) => `${isBox ? 'box' : 'line'} ${words.normalize().toLowerCase()}`;
      return {
        ...one,
        isBox,
        key: keyOf(one.path.join('/')),
        name: keyOf(one.label),
        slot: one.slot && keyOf(one.slot),
      };
    });
  const names = found.map(({ name }) => name);
  const seen = new Map<string, number>();
  return found.map(({ element, label, isBox, key, name, slot = '' }) => {
    const count = seen.set(key, (seen.get(key) ?? 0) + 1).get(key)!;
    const isOnlyOne = names.indexOf(name) === names.lastIndexOf(name);
    return { element, label, isBox, id: count > 1 ? `${key} ${count}` : key, aliases: [isOnlyOne ? name : '', slot] };
  });
}
