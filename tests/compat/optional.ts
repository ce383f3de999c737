/** What the site uses but can do without, by what happens in a browser that lacks it. A name covers those under it. */
export const OPTIONAL = {
  'Lines may move as the fonts arrive': [
    'css.at-rules.font-face.ascent-override',
    'css.at-rules.font-face.descent-override',
    'css.at-rules.font-face.line-gap-override',
    'css.at-rules.font-face.size-adjust',
  ],
  'A backup is downloaded': ['api.Navigator.canShare', 'api.Navigator.share'],
  'A heading wraps as other text does': ['css.properties.text-wrap'],
  'Words are not hyphenated': ['css.properties.hyphens'],
  'A note scrolls in its box, which does not grow': ['css.properties.field-sizing'],
  'Its own Print chooses the margins, and may end a page on a heading': [
    'css.at-rules.page',
    'css.properties.break-after.avoid',
  ],
  'A quest’s tables run 4.5 mm nearer the top and foot of a page': ['css.properties.box-decoration-break'],
  'The page of cards asks for landscape in words too': ['css.properties.size'],
  'A script unfolds long tables for printing': ['css.selectors.details-content', 'css.properties.content-visibility'],
  'It is meant for another kind of device': [
    'css.properties.cursor',
    'css.properties.resize',
    'html.elements.link.rel.icon',
    'html.elements.link.rel.manifest',
    'html.elements.meta.name.theme-color',
    'html.elements.meta.name.viewport',
    'html.global_attributes.autocapitalize',
  ],
};

/** The same, for the libraries in a build. Our own source may not use these. */
export const OPTIONAL_IN_LIBRARIES = {
  'Pagefind looks before it calls': ['javascript.builtins.Error.captureStackTrace'],
  'Signals names a method by it, and any name will do': ['javascript.builtins.Symbol.dispose'],
  "Nothing: the call is to unified's own `use`": ['javascript.builtins.DisposableStack.use'],
};
