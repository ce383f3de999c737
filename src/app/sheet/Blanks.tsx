import { classes } from './classes.ts';

interface Props {
  id?: string;
  labels: string[];
  /** Gives every blank the same width. Otherwise the first is the widest. */
  even?: boolean;
}

export function Blanks({ id, labels, even }: Props) {
  return (
    <p class={classes({ blanks: true, even })} data-id={id}>
      {labels.map((label) => (
        <span class="blank">
          <b>{label}</b>
          <span class="line" data-blank={label} />
        </span>
      ))}
    </p>
  );
}
