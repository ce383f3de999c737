import fc from 'fast-check';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/campaign.ts';
import { journalMarkdown } from '../../src/campaign/markdown.ts';

const reader = unified().use(remarkParse).use(remarkGfm);
const on = (day) => new Date(2025, 2, day, 12).getTime();

test('the export reads oldest first, under a heading for each day', () => {
  const entries = [
    { number: 3, time: on(2), title: 'Note', text: 'We fled.\nFast.\n\nNever again.', note: true },
    { number: 2, time: on(1), title: 'd6', text: '4' },
    { number: 1, time: on(1), title: 'Oracle', text: 'Yes' },
  ];
  expect(journalMarkdown(newCampaign('c', 'Salt'), entries)).toBe(
    '# Salt\n\n## 1 March 2025\n\n**Oracle:** Yes\n\n**d6:** 4\n\n## 2 March 2025\n\n> We fled.  \n> Fast.\n> \n> Never again.\n',
  );
});

test('a name, a title or a result comes out as the same words, never as markup', () => {
  const scraps = [...'\\`*_[]()<>&~|#!-+=:. \t\na', '    ', '1.', '2)', '---', '```', '<b>', '&amp;', '[a](b)', '[^1]'];
  const words = fc.array(fc.constantFrom(...scraps), { maxLength: 12 }).map((parts) => `${parts.join('')}x`);
  const staysText = fc.property(words, words, words, (name, title, text) => {
    const note = 'x';
    const entries = [
      { number: 1, time: on(1), title, text },
      { number: 2, time: on(1), title: 'Note', text: note, note: true },
    ];
    const tree = reader.parse(journalMarkdown(newCampaign('c', name), entries));
    const markup = [];
    visit(tree, ({ type }) => void (['root', 'paragraph', 'text', 'break'].includes(type) || markup.push(type)));
    expect(markup).toEqual(['heading', 'heading', 'strong', 'blockquote']);
    expect(toString(tree).replace(/\s/g, '')).toBe(`${name}1March2025${title}:${text}${note}`.replace(/\s/g, ''));
  });
  fc.assert(staysText, { seed: 1, numRuns: 200 });
});

const exported = (text) =>
  journalMarkdown(newCampaign('c', 'C'), [{ number: 1, time: on(1), title: 'Note', text, note: true }]);

test.each([
  '**Odile** is _lying_ about [[Ottergate]] and [[The Mint|the mint]].',
  '## Plan',
  '- [ ] buy rope',
  'See [the map](https://example.org/a_b) or <https://example.org>.',
  'A < B, and `<b>` is code.',
])('a note keeps its Markdown: %s', (note) => expect(exported(note)).toContain(`> ${note}\n`));

test('no note comes out as HTML or a link that runs, or takes in the entry after it', () => {
  const scraps = [
    '<b>',
    '<script>',
    '<img src=x onerror=a>',
    '<!--',
    '-->',
    '<',
    '>',
    '\\',
    '`',
    '```',
    '\n',
    '\n\n',
    '    ',
    '- ',
    '|',
    '[a]',
    '![a]',
    '(javascript:a)',
    '(&#106;avascript:a)',
    ': javascript:a',
    '<javascript:a>',
    ' ',
    'x',
  ];
  const notes = fc.array(fc.constantFrom(...scraps), { maxLength: 10 }).map((parts) => `${parts.join('')}x`);
  const isSafe = fc.property(notes, (text) => {
    const entries = [
      { number: 1, time: on(1), title: 'Note', text, note: true },
      { number: 2, time: on(1), title: 'Oracle', text: 'Yes' },
    ];
    const tree = reader.parse(journalMarkdown(newCampaign('c', 'C'), entries));
    const unsafe = [];
    visit(tree, (node) => void ((node.type === 'html' || node.url?.startsWith('javascript:')) && unsafe.push(node)));
    expect([unsafe, toString(tree.children.at(-1))]).toEqual([[], 'Oracle: Yes']);
  });
  fc.assert(isSafe, { seed: 1, numRuns: 1500 });
});
