import type { Value } from '../../table/variable.ts';

interface Props {
  id?: string;
  label: string;
  stops: Value[];
  /** The variable that it shows and sets, on screen. */
  variable?: string;
}

export function Track({ id, label, stops, variable }: Props) {
  return (
    <p class="boxes track" data-boxes={label} data-id={id} data-track={variable}>
      <b>{label}</b>
      {stops.map((stop) => (
        <span class="stop">
          {stop}
          <span class="box" data-stop={stop} />
        </span>
      ))}
    </p>
  );
}
