import {
  ahead,
  bareSquares,
  covers,
  GRIDDED,
  HEADINGS,
  middleOf,
  nearest,
  once,
  outlined,
  outlineOf,
  rectMiddle,
  SQUARE,
  squaresOf,
  step,
  stroke,
  walled,
  listing,
  type MapPlace,
  type Plan,
} from 'rollbook/game';
import { doorOf } from './mapping.ts';
import type { Delve } from './quest.ts';
import type { Section } from './tiles.ts';

/** Each unopened door's sign: its section's number and a letter. */
export const signsOf = ({ doors }: Delve): (string | undefined)[] =>
  doors.map(({ portal }, at) => {
    const earlier = doors.slice(0, at).filter((door) => door.portal?.section === portal?.section).length;
    return portal && `${portal.section || 'S'}${String.fromCharCode(97 + earlier)}`;
  });

/** Tiles touch, so a section's wall is drawn over its neighbours' floors. */
function wallOf({ tiles }: Section): string {
  const edges = tiles
    .flatMap(({ rect }) => squaresOf(rect))
    .flatMap((square) =>
      HEADINGS.filter((heading) => !tiles.some(({ rect }) => covers(rect, step(square, heading)))).map((heading) => {
        const middle = ahead(middleOf(square), heading, SQUARE / 2);
        return stroke([-90, 90].map((turn) => ahead(middle, heading + turn, SQUARE / 2)));
      }),
    );
  return edges.join('');
}

function placeOf(delve: Delve, section: Section): MapPlace {
  const { number, name, text, tiles, from } = section;
  const outlines = tiles.map(({ rect }) => outlineOf(rect));
  const signs = signsOf(delve);
  const shut = [...delve.doors.entries()].filter(([, { portal }]) => portal?.section === number);
  const ways = () => [
    ...delve.sections!.flatMap((other) =>
      other.number === from || other.from === number
        ? other.number
          ? `section ${other.number}`
          : 'the stairwell'
        : [],
    ),
    ...shut.map(([at]) => `unopened door ${signs[at]}`),
  ];
  const { rect, things } = tiles[0]!;
  const bare = bareSquares(squaresOf(rect), things);
  return {
    id: String(number),
    number: number ? String(number) : undefined,
    name,
    text,
    joins: () => listing('Leads to', ways()),
    heart: things.length > 0 && number ? middleOf(nearest(bare, rectMiddle(rect))) : rectMiddle(rect),
    doors: [...section.doors, ...shut.map(([, { portal }]) => doorOf(portal!))],
    things: () => tiles.flatMap((tile) => tile.things),
    ...outlined(outlines),
    ink: once(() => ({ ...walled(outlines), above: [{ d: wallOf(section), line: 'ink', pen: 1.9 }] })),
  };
}

/** `chosen` is the door that the main button opens. */
export function plansOf(delve: Delve, chosen = delve.doors.length - 1): Plan[] {
  const { sections = [], doors, level } = delve;
  const sheets = [...new Set(sections.map(({ sheet }) => sheet))];
  const signs = signsOf(delve);
  return sheets.map((sheet) => {
    const here = sections.filter((section) => section.sheet === sheet);
    return {
      ...GRIDDED,
      margin: 17,
      name: sheets.length > 1 ? `level ${level}, sheet ${sheet}` : `level ${level}`,
      places: here.map((section) => placeOf(delve, section)),
      here: here.includes(sections.at(-1)!) ? String(sections.at(-1)!.number) : undefined,
      spots: here
        .toReversed()
        .flatMap(({ marks, number }) => marks.map((mark) => ({ ...mark, place: String(number) }))),
      signs: doors.flatMap(({ portal }, at) =>
        portal && !delve.chamber && here.some(({ number }) => number === portal.section)
          ? { id: signs[at]!, at: doorOf(portal).at, heading: portal.heading, next: at === chosen }
          : [],
      ),
      signName: 'Unopened door',
      hasOwnRules: true,
    };
  });
}
