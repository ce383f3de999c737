import { parse, walk } from 'css-tree';
import { isKnown, mdn, namesIn } from './support.ts';

const UNITS = Object.fromEntries(namesIn(mdn.css.types.length).map((unit) => [unit, `css.types.length.${unit}`]));

/** MDN files a function under the type that it makes, so each is found by its last name. */
function typesIn(node, path) {
  return namesIn(node).flatMap((name) => [[name, `${path}.${name}`], ...typesIn(node[name], `${path}.${name}`)]);
}
const depth = ([, path]) => path.split('.').length;
const FUNCTIONS = new Map(typesIn(mdn.css.types, 'css.types').toSorted((one, other) => depth(other) - depth(one)));

function featuresOf(node, { atrule, rule, declaration }) {
  const owner = atrule && !rule ? `css.at-rules.${atrule.name}` : 'css.properties';
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`, rule && 'css.selectors.nesting'];
    case 'Feature':
      return [`${owner}.${node.name}`];
    case 'FeatureRange':
      return [`${owner}.range_syntax`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'Rule':
      return [rule && 'css.selectors.nesting'];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Declaration':
      return [`${owner}.${node.property}`, `css.properties.${node.property}`];
    case 'Identifier':
      return [declaration && `css.properties.${declaration.property}.${node.name}`];
    case 'Function':
      return [
        FUNCTIONS.get(node.name),
        node.children.first?.name === 'from' && `${FUNCTIONS.get(node.name)}.relative_syntax`,
      ];
    case 'Dimension':
      return [UNITS[node.unit]];
    default:
      return [];
  }
}

/** The features that a stylesheet uses, or a `style` attribute if the context is "declarationList". */
export function cssFeatures(text, context = 'stylesheet') {
  const found = [];
  const tree = parse(text, {
    context,
    parseCustomProperty: true,
    // What cannot be parsed cannot be vouched for.
    onParseError(error) {
      throw error;
    },
  });
  walk(tree, function (node) {
    found.push(...featuresOf(node, this));
  });
  // A prefixed name is meant for one browser, and the rest pass over it.
  return found.filter((feature) => feature && !/\.-(?:webkit|moz)-/.test(feature) && isKnown(feature));
}
