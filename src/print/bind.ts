// Joins PDFs that Chromium printed. pdf-lib alone would copy their pages, and lose tags, bookmarks, links and fields.
import {
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFNumber,
  PDFObjectCopier,
  PDFPage,
  PDFPageLeaf,
  PDFString,
  type PDFObject,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { key, listIn } from './pdf.ts';

/** One of the PDFs, and the way to bring any part of it across. */
interface Source {
  catalog: PDFDict;
  pages: PDFPage[];
  copy<T extends PDFObject>(object: T): T;
}

function bindTags({ catalog, context }: PDFDocument, sources: Source[]) {
  const [root, whole] = [context.nextRef(), context.nextRef()];
  const [kids, owners]: [PDFObject[], PDFObject[]] = [[], []];
  let start = 0;
  for (const { catalog: from, pages, copy } of sources) {
    const tree = from.lookup(key('StructTreeRoot'), PDFDict);
    const moved = (number: PDFObject) => PDFNumber.of(start + (number as PDFNumber).asNumber());
    const top = tree.lookup(key('K'), PDFDict);
    // Each file's top tag becomes a part of the whole, and must not bring its own root along.
    top.delete(key('P'));
    const part = copy(tree.get(key('K'))!);
    context.lookup(part, PDFDict).set(key('P'), whole);
    context.lookup(part, PDFDict).set(key('S'), context.obj('Part'));
    kids.push(part);
    // A page or a link finds its tags by a number, which has to be its own in the whole file.
    const numbered = listIn(tree.lookup(key('ParentTree'), PDFDict), key('Nums'));
    numbered.forEach((item, at) => owners.push(at % 2 === 0 ? moved(item) : copy(item)));
    for (const { node } of pages) {
      for (const holder of [node, ...listIn(node, key('Annots')).map((ref) => context.lookup(ref, PDFDict))]) {
        for (const name of [key('StructParents'), key('StructParent')]) {
          if (holder.has(name)) holder.set(name, moved(holder.get(name)!));
        }
      }
    }
    start += tree.lookup(key('ParentTreeNextKey'), PDFNumber).asNumber();
  }
  context.assign(whole, context.obj({ Type: 'StructElem', S: 'Document', P: root, K: kids }));
  const ParentTree = context.register(context.obj({ Nums: owners }));
  context.assign(root, context.obj({ Type: 'StructTreeRoot', K: whole, ParentTree, ParentTreeNextKey: start }));
  catalog.set(key('StructTreeRoot'), root);
}

function bindBookmarks({ catalog, context }: PDFDocument, sources: Source[]) {
  const root = context.nextRef();
  const tops: PDFRef[] = [];
  let Count = 0;
  for (const { catalog: from, copy } of sources) {
    const outline = from.lookupMaybe(key('Outlines'), PDFDict);
    Count += outline?.lookupMaybe(key('Count'), PDFNumber)?.asNumber() ?? 0;
    for (let ref = outline?.get(key('First')); ref; ref = from.context.lookup(ref, PDFDict).get(key('Next'))) {
      tops.push(copy(ref) as PDFRef);
    }
  }
  tops.forEach((ref, at) => {
    const bookmark = context.lookup(ref, PDFDict);
    bookmark.set(key('Parent'), root);
    if (tops[at - 1]) bookmark.set(key('Prev'), tops[at - 1]!);
    if (tops[at + 1]) bookmark.set(key('Next'), tops[at + 1]!);
  });
  context.assign(root, context.obj({ Type: 'Outlines', First: tops[0], Last: tops.at(-1), Count }));
  catalog.set(key('Outlines'), root);
}

/** Links go by name, so one that leads into another of the PDFs finds its place here. */
function bindAnchors({ catalog, context }: PDFDocument, sources: Source[]) {
  const places = context.obj({});
  for (const { catalog: from, copy } of sources) {
    for (const [name, place] of from.lookupMaybe(key('Dests'), PDFDict)?.entries() ?? []) places.set(name, copy(place));
  }
  catalog.set(key('Dests'), context.register(places));
}

function bindFields({ catalog, context }: PDFDocument, sources: Source[]) {
  const forms = sources.flatMap(({ catalog: from, copy }) =>
    [from.lookupMaybe(key('AcroForm'), PDFDict) ?? []].flat().map(copy),
  );
  const Fields = forms.flatMap((form) => form.lookup(key('Fields'), PDFArray).asArray());
  // Fields of one name would share their value.
  Fields.forEach((ref, at) => {
    const field = context.lookup(ref, PDFDict);
    field.set(
      key('T'),
      PDFString.of(
        field
          .lookup(key('T'), PDFString)
          .asString()
          .replace(/\d+$/, String(at + 1)),
      ),
    );
  });
  if (forms[0]) catalog.set(key('AcroForm'), context.register(context.obj({ Fields, DR: forms[0].get(key('DR')) })));
}

/** Tagged PDFs as one, in order. They are spoilt in the binding. */
export async function bound(parts: PDFDocument[], title: string): Promise<PDFDocument> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const sources = parts.map((part): Source => {
    const { copy } = PDFObjectCopier.for(part.context, pdf.context);
    const pages = part.getPages().map(({ ref }) => {
      const own = copy(ref);
      return pdf.addPage(PDFPage.of(pdf.context.lookup(own) as PDFPageLeaf, own, pdf));
    });
    return { catalog: part.catalog, pages, copy };
  });
  for (const bind of [bindTags, bindBookmarks, bindAnchors, bindFields]) bind(pdf, sources);
  for (const name of [key('MarkInfo'), key('Lang'), key('ViewerPreferences')]) {
    pdf.catalog.set(name, sources[0]!.copy(sources[0]!.catalog.get(name)!));
  }
  pdf.setTitle(title);
  return pdf;
}
