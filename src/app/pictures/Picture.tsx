/**
 * A picture in outline, in the colour of its text. It is 1em square until CSS sizes `.picture`, and its line is
 * `stroke-width` 512ths of its width. It is an ornament, so put its name beside it.
 */
export function Picture({ path }: { path: string }) {
  return (
    <svg
      class="picture"
      viewBox="0 0 512 512"
      width="1em"
      height="1em"
      fill="none"
      stroke="currentColor"
      stroke-width="9"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={path} />
    </svg>
  );
}
