import { PDFHexString, PDFString, type PDFDocument } from '@cantoo/pdf-lib';
import { PIXELS_PER_MM } from '../library/paper.ts';
import { key, POINTS_PER_MM } from './pdf.ts';

/** A pencil box or a blank, in pixels from the corner of its sheet. */
export interface Field {
  ticked: boolean;
  label: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The page margin in paper.css, in millimetres. */
export const MARGIN = 12.5;

const PRINTS = 4;
const MULTILINE = 1 << 12;
const TWO_LINES = 30;

/** Runs in the browser. Gives the fields of the sheet on the page. */
export function findFields(): Field[] {
  const sheet = document.querySelector('.sheet')!;
  const corner = sheet.getBoundingClientRect();
  return [...sheet.querySelectorAll('.box, .line')].flatMap((place) => {
    const { left, bottom, width, height: drawn } = place.getBoundingClientRect();
    if (width === 0) return [];
    const cell = place.closest('td');
    const names = cell
      ? [cell.closest('table')!.tHead?.rows[0]?.cells[cell.cellIndex], cell.parentElement!.querySelector('th')]
      : [place.parentElement];
    const label = names.map((name) => name?.textContent.replace(/\s+/g, ' ').trim() ?? '').join(' ');
    const ticked = place.matches('.box');
    // A blank may be no more than its rule, and is written above.
    const height = ticked ? drawn : Math.max(drawn, 16);
    return {
      ticked,
      label: label.trim(),
      left: left - corner.left,
      top: bottom - height - corner.top,
      width,
      height,
    };
  });
}

/**
 * Lays form fields over a printed sheet. They draw nothing until they are filled in.
 * They are written as plain dictionaries, because pdf-lib's own fields paint a look of their own for each.
 */
export function addFields(pdf: PDFDocument, fields: Field[]) {
  const { context } = pdf;
  const look = (drawing: string) =>
    context.register(context.stream(drawing, { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, 10, 10] }));
  const looks = { N: { Yes: look('1 w 2 2 m 8 8 l 2 8 m 8 2 l S'), Off: look('') } };
  const points = (pixels: number) => (pixels / PIXELS_PER_MM) * POINTS_PER_MM;
  const margin = MARGIN * POINTS_PER_MM;

  const page = pdf.getPage(0);
  const all = fields.map(({ ticked, label, ...place }, at) => {
    const [left, top] = [margin + points(place.left), page.getHeight() - margin - points(place.top)];
    const height = points(place.height);
    const kind = ticked
      ? { FT: 'Btn', V: 'Off', AS: 'Off', AP: looks, MK: { CA: PDFString.of('8') } }
      : { FT: 'Tx', Ff: height > TWO_LINES ? MULTILINE : 0, DA: PDFString.of('/Helv 10 Tf 0 g') };
    const widget = context.register(
      context.obj({
        Type: 'Annot',
        Subtype: 'Widget',
        T: PDFString.of(`${ticked ? 'box' : 'blank'} ${at + 1}`),
        TU: PDFHexString.fromText(label),
        Rect: [left, top - height, left + points(place.width), top],
        P: page.ref,
        F: PRINTS,
        BS: { W: 0 },
        ...kind,
      }),
    );
    page.node.addAnnot(widget);
    return widget;
  });
  if (all.length === 0) return;
  const Helv = context.register(
    context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', Encoding: 'WinAnsiEncoding' }),
  );
  pdf.catalog.set(key('AcroForm'), context.register(context.obj({ Fields: all, DR: { Font: { Helv } } })));
}
