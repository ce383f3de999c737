import { RIGHT_TO_LEFT, withFiguresIsolated } from '../table/direction.ts';

/** An element whose text is not prose, or else a tag and the text after it. */
const PIECE = /<(script|style|textarea)\b.*?<\/\1>|(<(?:"[^"]*"|[^">])*>)([^<]*)/gs;
const EMPHASIS = /^<(?:strong|em|code)>/;

/** A page in which the figures among right-to-left words keep their order. Any other page is left as it is. */
export function pageWithFiguresIsolated(html: string): string {
  if (!RIGHT_TO_LEFT.test(html)) return html;
  return html.replace(PIECE, (piece, _unread, tag = '', text = '') =>
    RIGHT_TO_LEFT.test(text) || EMPHASIS.test(tag) ? tag + withFiguresIsolated(text) : piece,
  );
}
