/** A switch for the browser's warning. A listener that was always there would keep pages out of the history cache. */
export function leavingWarning() {
  const warn = (event: Event) => event.preventDefault();
  return (unsaved: unknown) => {
    if (unsaved) addEventListener('beforeunload', warn);
    else removeEventListener('beforeunload', warn);
  };
}
