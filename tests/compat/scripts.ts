// TypeScript says what each name in a script stands for, and MDN says when that came.
import { parse } from 'acorn';
import ts from 'typescript';
import { tagFeatures } from './html.ts';
import { isKnown, lacking, mdn, namesIn } from './support.ts';

/** Throws at syntax or a regular expression newer than ES2023, the last edition that Safari 16.4 can parse whole. */
export const parseAsOldest = (code) => parse(code, { ecmaVersion: 2023, sourceType: 'module' });

const OPTIONS = {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: 'preact',
  types: [],
};

const mdnName = (type) =>
  type
    .replace(/^Readonly(?=Array|Set|Map)/, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^\w+\d+Array$/, 'TypedArray');

const globalsNamed = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

const membersNamed = (owner, name) => [
  `javascript.builtins.${owner}.${name}`,
  `javascript.builtins.${mdnName(owner)}.${name}`,
  `javascript.builtins.Intl.${owner}.${name}`,
  `api.${owner}.${name}`,
  `api.${owner}.${name.replace(/^on(.+)/, '$1_event')}`,
];

const membersIn = (part, path) =>
  namesIn(part)
    .flatMap((owner) => namesIn(part[owner]).map((name) => [name, `${path}.${owner}.${name}`]))
    .filter(([, feature]) => isKnown(feature));

const BUILT_IN = membersIn(mdn.javascript.builtins, 'javascript.builtins');
const OLD_NAMES = new Set(
  [...BUILT_IN, ...membersIn(mdn.api, 'api')].flatMap(([name, feature]) => (lacking(feature).length > 0 ? [] : name)),
);
/** Minified code has few types. A call there is known by its name, if nothing older has a method of that name. */
const NEW_METHODS = new Map(BUILT_IN.filter(([name]) => !OLD_NAMES.has(name)));

/** The features that each of these files uses, by path. They may be TypeScript or built JavaScript. */
export function scriptFeatures(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));

  function isGlobal(node) {
    if (!ts.isIdentifier(node)) return false;
    const symbol = checker.resolveName(node.text, node, ts.SymbolFlags.Value | ts.SymbolFlags.Alias, false);
    return !symbol?.declarations || isBuiltIn(symbol);
  }

  /** The names of a type and of all that it extends. */
  function ownersOf(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
    const { symbol } = checker.getApparentType(type);
    if (checker.isTupleType(type)) return ['Array'];
    if (!isBuiltIn(symbol)) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    return [symbol.name, ...(declared.getBaseTypes() ?? []).flatMap(ownersOf)];
  }

  function memberFeatures(object, name, isCalled) {
    const type = checker.getTypeAtLocation(object);
    const found = ownersOf(type).flatMap((owner) => membersNamed(owner, name));
    if (isGlobal(object)) {
      if (/^(?:window|self|globalThis)$/.test(object.text)) found.push(...globalsNamed(name));
      found.push(`javascript.builtins.${object.text}.${name}`, `api.${object.text}.${name}_static`);
    } else if (isCalled && type.flags & ts.TypeFlags.Any) found.push(NEW_METHODS.get(name));
    return found;
  }

  function featuresOf(node) {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(node)) {
      return memberFeatures(node.expression, node.name.text, ts.isCallExpression(parent) && parent.expression === node);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      return memberFeatures(parent, (node.propertyName ?? node.name).getText());
    }
    if (ts.isJsxOpeningLikeElement(node) && /^[a-z]/.test(node.tagName.getText())) {
      const named = node.attributes.properties.filter(ts.isJsxAttribute);
      const attributes = named.map(({ name, initializer }) => [name.getText().toLowerCase(), initializer?.text]);
      return tagFeatures(node.tagName.getText(), Object.fromEntries(attributes));
    }
    const isUsed = ts.isExpression(parent ?? node) && parent?.expression === node && !ts.isTypeOfExpression(parent);
    return isUsed && isGlobal(node) ? globalsNamed(node.text) : [];
  }

  function featuresIn(file) {
    const found = new Set();
    function visit(node) {
      for (const feature of featuresOf(node)) found.add(feature);
      ts.forEachChild(node, visit);
    }
    ts.forEachChild(file, visit);
    return [...found].filter((feature) => feature && isKnown(feature));
  }
  return new Map(paths.map((path) => [path, featuresIn(program.getSourceFile(path))]));
}
