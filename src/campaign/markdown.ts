import type { Campaign, Entry } from './campaign.ts';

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

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export const dayOf = ({ time }: Entry): string => (time > 0 && time < 8e15 ? DAY.format(time) : 'Undated');

function blockOf({ title, text, note }: Entry): string {
  if (note) return paragraphs(text).replace(/^/gm, '> ');
  return `**${inline(title)}:** ${paragraphs(text)}`;
}

/** The journal as a story to read: oldest first, a heading for each day. */
export function journalMarkdown({ name, state }: Campaign, entries: Entry[]): string {
  const party = state.party.filter(Boolean).map(inline).join(', ');
  const blocks = [`# ${inline(name)}`, ...(party ? [`The party: ${party}`] : [])];
  let heading = '';
  for (const entry of entries.toSorted((a, b) => a.number - b.number)) {
    const day = dayOf(entry);
    if (day !== heading) blocks.push(`## ${(heading = day)}`);
    blocks.push(blockOf(entry));
  }
  return `${blocks.join('\n\n')}\n`;
}
