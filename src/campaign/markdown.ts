import type { Campaign, Entry } from './campaign.ts';
import { withoutHtml } from './note-markdown.ts';
import { dayOf, isHeading, itemsOf, sittingsOf, type Item } from './story.ts';

/** One line of words that no Markdown reader takes for markup. */
const plain = (line: string) =>
  line
    .trim()
    .replace(/[\\`*_[\]<>&~|#$^={}]/g, '\\$&')
    .replace(/^[-+:]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

const inline = (words: string) => plain(words.replace(/\s+/g, ' '));

/** The player's line breaks and paragraphs are kept. */
const paragraphs = (words: string) =>
  words
    .replace(/\r\n?/g, '\n')
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(plain).join('  \n'))
    .join('\n\n');

/** In a quotation of its own, where an unclosed fence cannot swallow what follows. Its line breaks are kept. */
function noteOf(text: string): string {
  const lines = text
    .trim()
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=\S)\n(?=\S)/g, '  \n')
    .split('\n');
  return withoutHtml(lines.map((line) => `> ${line}`).join('\n'));
}

const blockOf = ({ title, text, note }: Entry): string =>
  note ? noteOf(text) : `**${inline(title)}:** ${paragraphs(text)}`;

function blocksOf({ entries, fight }: Item, isWhole: boolean): string[] {
  if (fight && entries.length > 1 && !isWhole) return [`**Fight:** ${inline(fight)}`];
  return entries.filter((entry) => !isHeading(entry)).map(blockOf);
}

/** The journal as a story to read, oldest first. If it `isWhole`, it has every die and every blow. */
export function journalMarkdown({ name, state }: Campaign, entries: Entry[], isWhole = false): string {
  const party = state.party.filter(Boolean).map(inline).join(', ');
  const inOrder = entries.toSorted((a, b) => a.number - b.number);
  const story = sittingsOf(itemsOf(inOrder, isWhole)).flatMap(({ time, scenes }) => [
    `## ${dayOf(time)}`,
    ...scenes.flatMap((scene) => [
      ...(scene.name ? [`### ${inline(scene.name)}`] : []),
      ...scene.items.flatMap((item) => blocksOf(item, isWhole)),
    ]),
  ]);
  return `${[`# ${inline(name)}`, ...(party ? [`The party: ${party}`] : []), ...story].join('\n\n')}\n`;
}
