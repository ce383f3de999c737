import { Fragment, type ComponentChildren } from 'preact';
import { doorInk } from '../../maps/doors.ts';
import { placesIn, viewOf, type Frame } from '../../maps/frame.ts';
import { FURNITURE } from '../../maps/furniture.ts';
import { closed, type Ink, type Stroke } from '../../maps/ink.ts';
import type { MapPlace, Plan } from '../../maps/plan.ts';
import type { Palette } from './palette.ts';

/** `pixel` is the length on the ground of a line one pixel wide. */
export function drawn(strokes: Stroke[], palette: Palette, pixel: number) {
  return strokes
    .filter(({ d }) => d)
    .map(({ d, fill, line, pen = 1, width = pen * pixel, dashed }) => (
      <path
        d={d}
        fill={fill ? palette[fill] : 'none'}
        stroke={line && palette[line]}
        stroke-width={line && width}
        stroke-dasharray={dashed ? `${width} ${width + 2 * pixel}` : undefined}
      />
    ));
}

export interface GroundProps {
  plan: Plan;
  frame: Frame;
  palette: Palette;
  /** Tells this map's grid from that of any other on the page. */
  id: string;
  chosen?: MapPlace;
}

/** All of a plan that is drawn to scale. */
export function Ground({ plan, frame, palette, id, chosen }: GroundProps) {
  const { scale, middle, width, height } = frame;
  const places = placesIn(plan, frame);
  const inks: [key: string, Ink][] = [
    ['scenery', plan.scenery?.(viewOf(frame)) ?? {}],
    ...places.map((place): [string, Ink] => [place.id, place.ink()]),
  ];
  // Each place keeps its own elements, so a step redraws only what has come into view.
  const layer = (draw: (ink: Ink) => ComponentChildren) =>
    inks.map(([key, ink]) => <Fragment key={key}>{draw(ink)}</Fragment>);
  // Lines thin as the map shrinks, and thicken a little as it grows.
  const pixel = Math.min(1.9, 0.45 + 0.55 * (scale / plan.scale) ** 0.7) / scale;
  const { square, wall = 3.8 } = plan;
  const paths = (all: string[] = []) => all.map((d) => <path d={d} />);
  const floors = () => layer((ink) => paths(ink.floors));

  // Floors are filled after all the walls are inked, which rubs out the wall wherever two places join.
  return (
    <g
      transform={`translate(${width / 2} ${height / 2}) scale(${scale}) translate(${-middle[0]} ${-middle[1]})`}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {layer(({ below = [] }) => drawn(below, palette, pixel))}
      <g stroke={palette.ink} stroke-width={0.7 * pixel} opacity={0.75}>
        {layer(({ hatching }) => hatching && <path d={hatching} />)}
      </g>
      <g stroke={palette.ink} stroke-width={wall * pixel}>
        {floors()}
      </g>
      <g fill={palette.floor}>
        {floors()}
        {layer(({ gaps }) => paths(gaps))}
      </g>
      {square && (
        <>
          <pattern id={id} x={-square / 2} y={-square / 2} width={square} height={square} patternUnits="userSpaceOnUse">
            <path
              d={`M${square / 2} 0v${square}M0 ${square / 2}h${square}`}
              stroke={palette.faint}
              stroke-width={0.8 * pixel}
            />
          </pattern>
          <g fill={`url(#${id})`}>{floors()}</g>
        </>
      )}
      {layer(({ above = [] }) => drawn(above, palette, pixel))}
      {places.map((place) => (
        <Fragment key={place.id}>
          {drawn(place.doors?.flatMap(doorInk) ?? [], palette, pixel)}
          {place.things?.().map(({ kind, at, heading, isSmall }) => (
            <g transform={`translate(${at.join(' ')}) rotate(${heading})${isSmall ? ' scale(.5)' : ''}`}>
              {drawn(FURNITURE[kind].strokes, palette, pixel)}
            </g>
          ))}
        </Fragment>
      ))}
      {chosen && (
        <g fill={palette.accent} opacity={0.2}>
          {paths(chosen.outlines().map(closed))}
        </g>
      )}
    </g>
  );
}
