import { classes } from './classes.ts';

export function Lines({ id, count, fill }: { id?: string; count: number; fill?: boolean }) {
  return (
    <div class={classes({ lines: true, fill })} data-id={id}>
      {Array.from({ length: count }, () => (
        <span class="line" />
      ))}
    </div>
  );
}
