// One file's YAML → its entries, each with the way to find the line of any of its fields.
import { isMap, isNode, isScalar, isSeq, type Node } from 'yaml';
import { z } from 'zod';
import { YamlNodes } from '../formats/yaml-nodes.ts';
import { nearestName, type Report } from '../table/problem.ts';
import { SCHEMAS, type Written } from './schema.ts';

export type Path = (string | number)[];

export interface Draft<Kind extends keyof Written = keyof Written> {
  kind: Kind;
  fields: Written[Kind];
  /** The line of the field at this path, or of the nearest one round it. */
  lineOf(path?: Path): number;
}

const pairNamed = (node: unknown, name: unknown) =>
  isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;

function lineAt(yaml: YamlNodes, node: Node, [step, ...rest]: Path, line = yaml.lineOf(node)): number {
  // A lone item stands for a list of one.
  if (step === 0 && !isSeq(node)) return lineAt(yaml, node, rest, line);
  const pair = pairNamed(node, step);
  const inner = isSeq(node) ? node.items[Number(step)] : pair?.value;
  return isNode(inner) ? lineAt(yaml, inner, rest, yaml.lineOf((pair?.key as Node) ?? inner)) : line;
}

/** The fields that may stand at a path. */
function fieldsAt(schema: z.ZodTypeAny, path: Path): string[] {
  if (schema instanceof z.ZodEffects) return fieldsAt(schema.innerType(), path);
  if (schema instanceof z.ZodOptional) return fieldsAt(schema.unwrap(), path);
  if (schema instanceof z.ZodDefault) return fieldsAt(schema.removeDefault(), path);
  if (schema instanceof z.ZodArray) return fieldsAt(schema.element, path.slice(1));
  const { shape } = schema as z.AnyZodObject;
  return path.length === 0 ? Object.keys(shape) : fieldsAt(shape[path[0]!], path.slice(1));
}

const SHAPES: Record<string, string> = {
  string: 'words. If they start with a bracket or hold a colon, put them in double quotes',
  array: 'a list. Write it like [one, two]',
  object: 'fields. Write each like name: value, on a line of its own',
};

function problemsOf(issue: z.ZodIssue, schema: z.ZodTypeAny): [Path, string][] {
  const { path } = issue;
  const name = path.findLast((step) => typeof step === 'string');
  if (issue.code === 'unrecognized_keys') {
    const known = fieldsAt(schema, path);
    const hint = (key: string) => nearestName(key.toLowerCase(), known, `Use one of: ${known.join(', ')}.`);
    return issue.keys.map((key) => [[...path, key], `"${key}" is not a field here. ${hint(key)}`]);
  }
  if (issue.code === 'invalid_union') return problemsOf(issue.unionErrors.at(-1)!.issues[0]!, schema);
  if (issue.code !== 'invalid_type') return [[path, issue.message]];
  if (issue.received === 'undefined') return [[path, `"${name}" is missing. Add it.`]];
  return [[path, `${name ? `"${name}"` : 'An entry'} must be ${SHAPES[issue.expected]}.`]];
}

/** A field that is given twice would silently lose its first value. */
function reportRepeats(yaml: YamlNodes, node: unknown, report: Report) {
  if (isSeq(node)) for (const item of node.items) reportRepeats(yaml, item, report);
  if (!isMap(node)) return;
  for (const pair of node.items) {
    if (isScalar(pair.key) && pairNamed(node, pair.key.value) !== pair) {
      report(yaml.lineOf(pair.key), `"${pair.key.value}" is given twice. Remove one, or start a new entry with "- ".`);
    }
    reportRepeats(yaml, pair.value, report);
  }
}

/** A file holds one entry, or a list of them. One that has a problem is reported and left out. */
export function readEntries<Kind extends keyof Written>(kind: Kind, source: string, report: Report): Draft<Kind>[] {
  const yaml = new YamlNodes(source, report);
  const { root } = yaml;
  reportRepeats(yaml, root, report);
  const nodes = (isSeq(root) ? root.items : [root]).filter(isNode);
  return nodes.flatMap((node) => {
    const lineOf = (path: Path = []) => lineAt(yaml, node, path);
    const parsed = SCHEMAS[kind].safeParse(node.toJSON());
    if (parsed.success) return { kind, fields: parsed.data as Written[Kind], lineOf };
    for (const [path, message] of parsed.error.issues.flatMap((issue) => problemsOf(issue, SCHEMAS[kind]))) {
      report(lineOf(path), message);
    }
    return [];
  });
}
