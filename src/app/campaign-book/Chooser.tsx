import { dayOf } from '../../campaign/story.ts';
import { Select, Switch } from '../play/controls.tsx';
import { PARTS, runOf, type Choices, type Part } from './choices.ts';
import { contentsOf, hasCast } from './contents.ts';
import type { Source } from './read.ts';

interface Props {
  source: Source;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** Only parts that the campaign has are offered. */
export function Chooser({ source, choices, onChange }: Props) {
  const { sittings, chapters } = source;
  const { without } = choices;
  const hasMaps = chapters.some(({ plans }) => plans.length > 0);
  const offered: Record<Part, boolean> = {
    story: sittings.length > 0,
    cast: hasCast(contentsOf(source, { without: [] })),
    maps: hasMaps,
    gazetteers: chapters.some(({ pages }) => pages.length > 0),
    words: hasMaps && !without.includes('maps'),
  };
  const [from, to] = runOf(choices, sittings);
  const numbers = sittings.map((_, at) => at + 1);
  const nameOf = (number: number) => `${number}. ${dayOf(sittings[number - 1]!.time)}`;
  const toggle = (part: Part, isOn: boolean) =>
    onChange({ ...choices, without: isOn ? without.filter((one) => one !== part) : [...without, part] });
  return (
    <>
      <div class="parts" role="group" aria-label="Parts of the book">
        {(Object.keys(offered) as Part[])
          .filter((part) => offered[part])
          .map((part) => (
            <Switch key={part} label={PARTS[part]} on={!without.includes(part)} onChange={(on) => toggle(part, on)} />
          ))}
      </div>
      {sittings.length > 1 && !without.includes('story') && (
        <div class="fields halves">
          <Select
            label="From sitting"
            value={from}
            options={numbers}
            name={nameOf}
            onChange={(first) => onChange({ without, from: first, to: Math.max(first, to) })}
          />
          <Select
            label="To sitting"
            value={to}
            options={numbers}
            name={nameOf}
            onChange={(last) => onChange({ without, from: Math.min(from, last), to: last })}
          />
          {to - from + 1 < sittings.length && (
            <p class="note">
              The story has {to - from + 1} of your {sittings.length} sittings. The cast and the maps are as they stand
              today.
            </p>
          )}
        </div>
      )}
    </>
  );
}
