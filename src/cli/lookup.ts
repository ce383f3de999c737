import { keyOf, type Compendium, type Entry } from '../compendium/entry.ts';
import { withMentionsRead } from '../compendium/mentions.ts';
import type { Feature } from '../compendium/schema.ts';
import { ABILITIES } from '../compendium/terms.ts';
import { entryText, passageOf, spellcastingOf } from '../compendium/wording.ts';
import { Fault } from '../dice/fault.ts';
import { loadCompendium } from '../library/compendium.ts';
import { readConfig } from '../library/config.ts';
import { nearestName, refuseProblems, type Problem } from '../table/problem.ts';
import { optionsIn } from './options.ts';

function featureJson(feature: Feature) {
  const { name, to_hit: toHit, save, damage = save?.damage } = feature;
  const text = withMentionsRead(passageOf(feature).text);
  return { ...feature, to_hit: undefined, name, text, toHit, dc: save?.dc, damage };
}

function jsonOf(entry: Entry, compendium: Compendium) {
  const whole = { ...entry, text: entryText(entry, compendium) };
  if (entry.kind !== 'monster') return whole;
  const castings = entry.spellcasting.map((casting) => spellcastingOf(casting, compendium));
  return {
    ...whole,
    abilities: Object.fromEntries(ABILITIES.map((name, at) => [name, entry.abilities[at]])),
    traits: [
      ...entry.traits.map(featureJson),
      ...castings.map(({ name, text }) => ({ name, text: withMentionsRead(text) })),
    ],
    actions: entry.actions.map(featureJson),
    reactions: entry.reactions.map(featureJson),
    legendary: entry.legendary.map(featureJson),
  };
}

/** The entries of this name, or failing that, those whose names hold it. */
function entriesNamed({ entries }: Compendium, name: string): Entry[] {
  const sought = keyOf(name);
  const keysOf = (entry: Entry) => [entry.name, ...entry.aliases].map(keyOf);
  const exact = entries.filter((entry) => keysOf(entry).includes(sought));
  const found =
    exact.length > 0 ? exact : entries.filter((entry) => sought && keysOf(entry).some((key) => key.includes(sought)));
  if (found.length > 0) return found;
  const names = entries.map((entry) => entry.name.toLowerCase());
  const hint = nearestName(name.toLowerCase(), names, 'Add it with a file in compendium/.');
  throw new Fault(`The compendium has no "${name}". ${hint}`);
}

export async function run({ dir, json }: { dir: string; json?: boolean }, words: string[]) {
  const problems: Problem[] = [];
  const { systems } = readConfig(dir, problems, await optionsIn(dir));
  const compendium = loadCompendium(dir, systems, problems);
  refuseProblems(problems);
  const entries = words.length > 0 ? entriesNamed(compendium, words.join(' ')) : compendium.entries;
  if (json) console.log(JSON.stringify(entries.map((entry) => jsonOf(entry, compendium))));
  else console.log(entries.map((entry) => `# ${entry.name}\n${entryText(entry, compendium)}`).join('\n\n'));
}
