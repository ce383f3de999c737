import type { Formula } from '../../dice/formula.ts';
import { variablesIn } from '../../dice/inspect.ts';
import { settled } from '../../dice/settle.ts';
import type { Live, Part, Text } from '../../table/part.ts';
import { numberIn, numberOf, type Values, type Variables } from '../../table/variable.ts';

/** Row text with these values put into its formulas. `replaced` may give other text for any part that rolls. */
export function workedOut(
  text: Text,
  values: Values,
  variables: Variables,
  replaced: (part: Live) => Text | undefined,
): Text {
  const within = (inner: Text) => workedOut(inner, values, variables, replaced);
  const isKnown = (name: string) => name === 'tier' || numberOf(values[name] ?? '') !== undefined;
  const figured = (formula: Formula) =>
    variablesIn(formula).every(isKnown) ? settled(formula, (name) => numberIn(name, values, variables)) : formula;

  return text.flatMap((part): Part | Text => {
    if (typeof part === 'string' || part.kind === 'set' || part.kind === 'cell') return part;
    if (part.kind === 'reference') return replaced(part) ?? part;
    if (part.kind === 'formula') return { ...part, formula: figured(part.formula) };
    if (part.kind === 'choice') {
      const options = () => part.options.map((option) => ({ ...option, text: within(option.text) }));
      return replaced(part) ?? { ...part, dice: figured(part.dice), options: options() };
    }
    if ('otherwise' in part) return { ...part, text: within(part.text), otherwise: within(part.otherwise) };
    return { ...part, text: within(part.text) };
  });
}
