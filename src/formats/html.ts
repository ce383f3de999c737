import { toString } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { phraseOf } from './inline.ts';
import { styled, type Phrase } from './phrase.ts';

const markdown = unified().use(remarkParse);
const characters = new Map<string, string>();

/** Markdown has the same character references as HTML, so its parser knows them all. */
const decoded = (text: string): string =>
  text.replace(/&#?\w{1,32};/g, (name) => {
    if (!characters.has(name)) characters.set(name, toString(markdown.parse(name)));
    return characters.get(name)!;
  });

const TAG = /<(\/?)([a-z][a-z0-9]*)(?:[\s/][^<>]*)?>|<!--[^<>]*-->/gi;
const BREAKS = /^(?:p|br|div|li|ul|ol|tr|td|th|h\d|hr|blockquote|section)$/;
const INLINE =
  /^(?:[abisuq]|em|strong|span|font|img|su[bp]|small|mark|code|pre|del|ins|abbr|cite|t(?:able|head|body|foot)|script|style)$/;

/** The words of some HTML, with its bold and italics. */
export function htmlPhrase(html: string): Phrase {
  const open = new Set<string>();
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)\w+/g));
  const phrase: Phrase = [];
  let from = 0;
  const write = (to: number) => {
    if (open.has('script') || open.has('style')) return;
    const runs = phraseOf(decoded(html.slice(from, to)));
    const style = open.has('b') || open.has('strong') ? 'bold' : open.has('i') || open.has('em') ? 'italic' : undefined;
    for (const run of style ? styled(runs, style) : runs) phrase.push(run);
  };
  for (const { 0: tag, 1: closes, 2: written = '', index } of html.matchAll(TAG)) {
    const name = written.toLowerCase();
    // "<name>" in a row is a blank to fill in, not a tag.
    if (name && !BREAKS.test(name) && !INLINE.test(name) && !/=["']|^<\//.test(tag) && !closed.has(name)) continue;
    write(index);
    from = index + tag.length;
    if (closes) open.delete(name);
    else open.add(name);
    if (BREAKS.test(name)) phrase.push({ words: ' ' });
  }
  write(html.length);
  return phrase;
}
