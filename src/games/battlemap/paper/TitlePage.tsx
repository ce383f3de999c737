import { renderSVG } from 'uqr';
import type { Plan } from 'rollbook/game';
import { posterOf } from 'rollbook/screen';
import type { ReadySetup } from '../ready/outline.ts';

/** In pixels. */
const PAGE = { width: 696, height: 955, head: 100, line: 19 };
const LETTERS_IN_A_LINE = 100;

interface Props {
  setup: ReadySetup;
  plan: Plan;
  /** Where it plays on screen, if the site has an address. */
  link?: string;
}

export function TitlePage({ setup: { title, ready }, plan, link }: Props) {
  const { seed, level, heroes } = ready.order;
  const code = link && `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 0 }))}`;
  const height = PAGE.height - PAGE.head - Math.ceil(ready.story.length / LETTERS_IN_A_LINE) * PAGE.line;
  return (
    <article class="sheet title-page">
      <header>
        <div>
          <p>
            A Battlemap Crawl for {heroes > 1 ? 'two heroes' : 'one hero'} of level {level} · Seed {seed}
          </p>
          <h1>{title}</h1>
        </div>
        {code && (
          <a href={link}>
            <img src={code} alt="Play this quest on screen" />
          </a>
        )}
      </header>
      <p class="story">{ready.story}</p>
      <figure>{posterOf(ready.site.name, plan, 'whole', { width: PAGE.width, height }).picture}</figure>
    </article>
  );
}
