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
  ReadingDirection,
  type PDFObject,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { directionOf } from '../library/language.ts';
import { key, languageIn, listIn } from './pdf.ts';

/** One of the PDFs, and a function that copies any of its objects into the merged one. */
interface Source {
  catalog: PDFDict;
  pages: PDFPage[];
  copy<T extends PDFObject>(object: T): T;
}

function mergeTags({ catalog, context }: PDFDocument, sources: Source[]) {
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

interface Bookmark {
  ref: PDFRef;
  /** That of its heading: 1 for an h1. */
  level: number;
  children: Bookmark[];
}

/** A PDF may start in the middle of a chapter, so the bookmarks are nested afresh by their headings' levels. */
function mergeBookmarks({ catalog, context }: PDFDocument, sources: Source[]) {
  const root: Bookmark = { ref: context.register(context.obj({ Type: 'Outlines' })), level: 0, children: [] };
  const path = [root];
  function gather(parent: PDFDict | undefined, copy: Source['copy']) {
    let item = parent?.lookupMaybe(key('First'), PDFDict);
    for (; item; item = item.lookupMaybe(key('Next'), PDFDict)) {
      const tag = item.lookupMaybe(key('SE'), PDFDict)?.get(key('S'));
      const level = Number(/\d/.exec(String(tag))?.[0] ?? 1);
      const own = context.obj({});
      for (const name of ['Title', 'Dest', 'SE'].map(key)) if (item.has(name)) own.set(name, copy(item.get(name)!));
      const bookmark = { ref: context.register(own), level, children: [] };
      while (path.at(-1)!.level >= level) path.pop();
      path.at(-1)!.children.push(bookmark);
      path.push(bookmark);
      gather(item, copy);
    }
  }
  /** Gives the number of its descendants. */
  function link({ ref, children }: Bookmark): number {
    const set = (holder: PDFRef, name: string, value?: PDFObject) =>
      value && context.lookup(holder, PDFDict).set(key(name), value);
    let count = 0;
    children.forEach((child, at) => {
      set(child.ref, 'Parent', ref);
      set(child.ref, 'Prev', children[at - 1]?.ref);
      set(child.ref, 'Next', children[at + 1]?.ref);
      count += 1 + link(child);
    });
    set(ref, 'First', children[0]?.ref);
    set(ref, 'Last', children.at(-1)?.ref);
    if (count > 0) set(ref, 'Count', PDFNumber.of(count));
    return count;
  }
  for (const { catalog: from, copy } of sources) gather(from.lookupMaybe(key('Outlines'), PDFDict), copy);
  link(root);
  catalog.set(key('Outlines'), root.ref);
}

/** Links go by name, so one that leads into another of the PDFs finds its place here. */
function mergeAnchors({ catalog, context }: PDFDocument, sources: Source[]) {
  const places = context.obj({});
  for (const { catalog: from, copy } of sources) {
    for (const [name, place] of from.lookupMaybe(key('Dests'), PDFDict)?.entries() ?? []) places.set(name, copy(place));
  }
  catalog.set(key('Dests'), context.register(places));
}

function mergeFields({ catalog, context }: PDFDocument, sources: Source[]) {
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

/** Tagged PDFs as one, in order. It changes the originals, which cannot be used again. */
export async function mergePdfs(originals: PDFDocument[], title: string): Promise<PDFDocument> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const sources = originals.map((original): Source => {
    const { copy } = PDFObjectCopier.for(original.context, pdf.context);
    const pages = original.getPages().map(({ ref }) => {
      const own = copy(ref);
      return pdf.addPage(PDFPage.of(pdf.context.lookup(own) as PDFPageLeaf, own, pdf));
    });
    return { catalog: original.catalog, pages, copy };
  });
  for (const merge of [mergeTags, mergeBookmarks, mergeAnchors, mergeFields]) merge(pdf, sources);
  for (const name of [key('MarkInfo'), key('Lang'), key('ViewerPreferences')]) {
    pdf.catalog.set(name, sources[0]!.copy(sources[0]!.catalog.get(name)!));
  }
  if (directionOf(languageIn(pdf)) === 'rtl')
    pdf.catalog.getOrCreateViewerPreferences().setReadingDirection(ReadingDirection.R2L);
  pdf.setTitle(title);
  return pdf;
}
