// A page of entries is static HTML, so that it can be read with no script. This narrows its list.
import '../page/main.tsx';
import '../heroes/dc-taps.ts';
import { all } from '../controls/dom.ts';
import { titleScore } from '../search/matching.ts';

const form = document.querySelector<HTMLFormElement>('.filters')!;
const entries = all<HTMLDetailsElement>('.entry-list > details').map((element) => ({
  element,
  names: JSON.parse(element.dataset.names!) as string[],
  facets: JSON.parse(element.dataset.facets!) as Record<string, string[]>,
}));

function narrow() {
  const { name = '', ...chosen } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  for (const { element, names, facets } of entries) {
    const isChosen = Object.entries(chosen).every(([filter, choice]) => !choice || facets[filter]!.includes(choice));
    element.hidden = !isChosen || !names.some((one) => titleScore(one, name) > 0);
  }
  const shown = entries.filter(({ element }) => !element.hidden).length;
  form.querySelector('[role=status]')!.textContent = shown < entries.length ? `${shown} of ${entries.length}` : '';
}

function openLinked() {
  // :target matches nothing until the page has loaded.
  const linked = entries.find(({ element }) => `#${encodeURIComponent(element.id)}` === location.hash)?.element;
  if (!linked) return;
  if (linked.hidden) {
    form.reset();
    narrow();
  }
  linked.open = true;
  linked.scrollIntoView();
}

form.addEventListener('input', narrow);
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', openLinked);
// By then, Back has put the filters as they were.
addEventListener('pageshow', narrow);
openLinked();
