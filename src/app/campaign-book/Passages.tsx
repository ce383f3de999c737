import type { Paragraph, Passage } from '../../play/book.ts';
import type { Censor } from './secrets.ts';

export function Paragraphs({ paragraphs, censor }: { paragraphs: Paragraph[]; censor: Censor }) {
  return paragraphs.map(({ label, text, detail }) => (
    <p>
      {label && <b class="run-in">{label}</b>} {censor(text)}
      {detail && <small>{detail}</small>}
    </p>
  ));
}

export function Passages({ passages, censor }: { passages: Passage[]; censor: Censor }) {
  return passages.map(({ heading, paragraphs }) => (
    <div class="passage">
      {heading && <h4>{heading}</h4>}
      <Paragraphs paragraphs={paragraphs} censor={censor} />
    </div>
  ));
}
