import { ICONS } from '../icons.ts';

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  class?: string;
  onClick(): unknown;
}

/** A cross takes something away, and the next thing may take its place, so it ignores a double tap. */
export function IconButton({ icon, label, ...rest }: Props) {
  return (
    <button type="button" aria-label={label} title={label} data-once={icon === 'close' || undefined} {...rest}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
