import { Parser } from 'htmlparser2';
import { cssFeatures } from './css.ts';
import { isKnown } from './support.ts';

/** The features of one opening tag. */
export const tagFeatures = (tag, attributes) =>
  [
    `html.elements.${tag}`,
    ...Object.entries(attributes).flatMap(([name, value]) => {
      const own = `html.elements.${tag}.${name}`;
      return [own, `${own}.${value}`, `${own}_${value}`, `html.global_attributes.${name}`];
    }),
  ].filter(isKnown);

/** The features of a page's tags and styles, and the text of its inline scripts. */
export function readPage(html) {
  const [features, styles, scripts] = [new Set(), [], []];
  let text = '';
  new Parser({
    onopentag(tag, attributes) {
      text = '';
      for (const feature of tagFeatures(tag, attributes)) features.add(feature);
      if (attributes.style)
        for (const feature of cssFeatures(attributes.style, 'declarationList')) features.add(feature);
    },
    ontext: (more) => (text += more),
    onclosetag(tag) {
      if (tag === 'style') styles.push(text);
      if (tag === 'script') scripts.push(text);
    },
  }).end(html);
  return { features: [...features, ...styles.flatMap((style) => cssFeatures(style))], scripts };
}
