import serifItalic from '@fontsource/alegreya/files/alegreya-latin-400-italic.woff2?url';
import serif from '@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?url';
import serifBold from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url';
import sans from '@fontsource/source-sans-3/files/source-sans-3-latin-400-normal.woff2?url';
import sansBold from '@fontsource/source-sans-3/files/source-sans-3-latin-600-normal.woff2?url';
import { render } from 'preact';
import type { Plan } from '../../maps/plan.ts';
import { download } from '../controls/download.ts';
import { PAPER } from './palette.ts';
import { posterOf } from './Poster.tsx';

const MARGIN = 24;
/** The largest canvas that Safari on a phone will draw. */
const MOST_PIXELS = 4096 * 4096;

const FACES: [url: string, rules: string][] = [
  [serif, 'font-family:Alegreya'],
  [serifBold, 'font-family:Alegreya;font-weight:700'],
  [serifItalic, 'font-family:Alegreya;font-style:italic'],
  [sans, "font-family:'Source Sans 3'"],
  [sansBold, "font-family:'Source Sans 3';font-weight:600"],
];

const dataUrl = (blob: Blob) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result)));
    reader.readAsDataURL(blob);
  });

/** A picture cannot fetch its type, so it carries it. */
async function face([url, rules]: (typeof FACES)[number]): Promise<string> {
  return `@font-face{${rules};src:url(${await dataUrl(await (await fetch(url)).blob())})}`;
}

/** Every plan, one under another. */
async function svgOf(title: string, plans: Plan[]) {
  const faces = await Promise.all(FACES.map(face));
  let height = MARGIN;
  const posters = plans.map((plan, at) => {
    const poster = { ...posterOf(title, plan, `grid-${at}`), y: height };
    height += poster.height + MARGIN;
    return poster;
  });
  const width = Math.max(...posters.map((poster) => poster.width)) + 2 * MARGIN;
  const holder = document.createElement('div');
  render(
    <svg {...{ width, height }} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <style>{faces.join('')}</style>
      <rect {...{ width, height }} fill={PAPER.rock} />
      {posters.map(({ picture, y }) => (
        <g transform={`translate(${MARGIN} ${y})`}>{picture}</g>
      ))}
    </svg>,
    holder,
  );
  return { source: new XMLSerializer().serializeToString(holder.firstChild!), width, height };
}

export async function downloadSvg(title: string, plans: Plan[]) {
  download(`${title}.svg`, 'image/svg+xml', (await svgOf(title, plans)).source);
}

export async function downloadPng(title: string, plans: Plan[]) {
  const { source, width, height } = await svgOf(title, plans);
  const image = Object.assign(new Image(), { src: await dataUrl(new Blob([source], { type: 'image/svg+xml' })) });
  await image.decode();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => download(`${title}.png`, 'image/png', blob!));
}
