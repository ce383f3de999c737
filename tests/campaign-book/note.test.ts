import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Note } from '../../src/app/campaign-book/Note.tsx';

const pins = [{ number: 7, pin: { name: 'Odile' } }];
const html = (text) =>
  render(h(Note, { text, number: 1, pins }))
    .replace(/^<div class="written">|<\/div>$|\n/g, '')
    .replace(/^<p>(.*)<\/p>$/, '$1');

test.each([
  ['**Run**, *now*', '<strong>Run</strong>, <em>now</em>'],
  ['One\nTwo', 'One<br/>Two'],
  ['One\r\nTwo', 'One<br/>Two'],
  ['# Dawn', '<p class="heading">Dawn</p>'],
  ['- rope\n- oil', '<ul><li>rope</li><li>oil</li></ul>'],
  ['Ask [[odile|the miller]]', 'Ask <a href="#cast-7" class="mention">the miller</a>'],
  ['Ask [[Wyn]]', 'Ask <span class="mention">Wyn</span>'],
  ['`[[Odile]]`', '<code>[[Odile]]</code>'],
  ['[map](https://example.com/a)', '<a href="https://example.com/a">map</a>'],
])('%j keeps its Markdown', (text, wanted) => expect(html(text)).toBe(wanted));

test.each([
  ['<script>alert(1)</script> **loud**', '&lt;script>alert(1)&lt;/script> <strong>loud</strong>'],
  ['a <b onclick="x">c', 'a &lt;b onclick=&quot;x&quot;>c'],
  ['<!-- aside -->', '&lt;!-- aside -->'],
  ['[tap](javascript:alert(1))', 'tap'],
  ['[tap][a]\n\n[a]: JavaScript:alert(1)', 'tap'],
  ['![a ring](https://example.com/ring.png)', '<i>[a ring]</i>'],
])('%j runs and fetches nothing', (text, wanted) => expect(html(text)).toBe(wanted));
