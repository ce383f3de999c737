import { PICTURES } from '../../compendium/pictures.ts';
import { drawingRule, oddsNotes, oddsSummary, rowName, SHUFFLE_RULE } from '../../table/deck-words.ts';
import type { Deck } from '../../table/deck.ts';
import { columnHeading, rowHeading } from '../../table/heading.ts';
import type { Text } from '../../table/part.ts';
import type { Library, Row, Table } from '../../table/table.ts';
import { cellSpans, plainText, textSpans, type Span } from '../../table/wording.ts';
import { cited } from '../table/cite.ts';
import { Words } from '../table/Words.tsx';
import { FORTUNES, type Back, type Card } from './card.ts';

const TABLE_PICTURES = new Map<string, string>([
  [FORTUNES.boon, PICTURES.boon],
  [FORTUNES.bane, PICTURES.bane],
  ['battlemap/event', PICTURES.event],
  ['battlemap/monster', PICTURES.monster],
  ['battlemap/standard-encounter', PICTURES.hero],
]);

/** A row that is no longer than this stands large, in the middle of its card. */
const FEW_LETTERS = 70;

const backOf = ({ id, title }: Table): Back => ({ title, picture: TABLE_PICTURES.get(id) ?? PICTURES.die });

const Cited = ({ spans, library }: { spans: Span[]; library: Library }) => (
  <Words spans={cited(spans, { library })} live={false} />
);

/** A row of one cell may open with a headline in bold, which ends as a sentence does. */
function headlined(row: Row, library: Library): { title?: string; cells: Span[][] } {
  const cells = cellSpans(row, { library });
  const [first = [], ...others] = cells;
  const end = first.findIndex((span) => !span.bold || span.reference);
  const headline = plainText(end < 0 ? first : first.slice(0, end));
  if (others.length > 0 || end < 0 || !/[.!?:]$/.test(headline)) return { cells };
  return { title: headline.replace(/(?<!\.)[.:]$/, ''), cells: [first.slice(end)] };
}

export const rowTitle = (row: Row, library: Library): string | undefined => headlined(row, library).title;

export function rowCard(table: Table, row: Row, library: Library): Card {
  const { title, cells } = headlined(row, library);
  const headings = cells.length > 1 ? table.columns?.map((column) => columnHeading(table, column, library)) : undefined;
  const key = rowHeading(table, row);
  const lines = cells.map(
    (spans, at) =>
      plainText(spans) && (
        <p class={!title && !headings && plainText(spans).length <= FEW_LETTERS ? 'lone' : undefined}>
          {headings && <b class="column-name">{headings[at]} </b>}
          <Cited spans={spans} library={library} />
        </p>
      ),
  );
  return {
    title,
    picture: TABLE_PICTURES.get(table.id),
    name: rowName(row),
    body: (
      <>
        {title || lines.some(Boolean) ? lines : <p class="lone">—</p>}
        {row.shuffle && <p class="what">{SHUFFLE_RULE}</p>}
      </>
    ),
    foot: key ? `${key} · ${table.title}` : table.title,
    back: backOf(table),
  };
}

function ruleCard(deck: Deck, library: Library): Card {
  const { table } = deck;
  const words = (text: Text) => <Cited spans={textSpans(text, { library, table })} library={library} />;
  return {
    title: table.title,
    body: (
      <>
        {table.about && <p class="what">{words(table.about)}</p>}
        <p>{drawingRule(table)}</p>
        {table.apart && table.join && <p>Read as: {words(table.join)}</p>}
        <p>Set this card aside, with any other whose back says to.</p>
        <p>{oddsSummary(deck, library)}</p>
        {oddsNotes(deck).map((note) => (
          <p class="listed">{note}</p>
        ))}
      </>
    ),
    foot: 'How to use this deck',
    back: { ...backOf(table), aside: 'The rule. Set it aside, out of the deck.' },
  };
}

/** A deck's rule, then its rows. The rest of a long row has another back, so it is never drawn. */
export function deckCards(deck: Deck, library: Library): Card[] {
  const laterBack = { ...backOf(deck.table), aside: 'The rest of a long card. Set it aside, out of the deck.' };
  return [
    ruleCard(deck, library),
    ...deck.shares.map(({ row, cards }) => ({ ...rowCard(deck.table, row, library), copies: cards, laterBack })),
  ];
}
