// What the player's tables change on pages that were built without them.
import { onTable } from '../../roll/roll.ts';
import { ownUrl } from './address.ts';
import type { Listing, OwnShelf } from './compile.ts';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

const link = ({ id, title }: Listing) => element('a', { href: ownUrl(id) }, title);

function rollButton({ title, rolls }: Listing, className = '') {
  const button = element('button', { type: 'button', className, ariaLabel: `Roll ${title}` }, 'Roll');
  button.dataset.roll = JSON.stringify(onTable(rolls!));
  return button;
}

/** Lists the tables on the index, and puts a note in the place of each built-in table that one replaces. */
export function showOnPage({ listed }: OwnShelf) {
  const sound = listed.filter(({ rolls }) => rolls);
  const items = listed
    .filter(({ rolls, problems }) => rolls || problems.length > 0)
    .map((one) =>
      element(
        'li',
        {},
        link(one),
        one.rolls ? rollButton(one) : element('small', { className: 'note' }, 'Has a problem'),
      ),
    );
  document.querySelector('[data-own-index]')?.replaceChildren(...items);

  for (const note of document.querySelectorAll('.replaced')) note.remove();
  for (const roller of document.querySelectorAll<HTMLElement>('.roller[data-table]:not(#own *)')) {
    const own = sound.find(({ rolls }) => rolls === roller.dataset.table);
    roller.hidden = Boolean(own);
    if (!own) continue;
    const name = roller.querySelector('.name')?.textContent ?? 'this one';
    const words = element('p', { className: 'trouble' }, 'Your table ', link(own), ` is rolled in place of ${name}.`);
    roller.before(element('div', { className: 'replaced' }, words, element('p', {}, rollButton(own, 'main'))));
  }
}
