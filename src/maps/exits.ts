interface Lettered {
  /** Its area's number and a letter: "3b". */
  id: string;
  from: number;
}

/** Gives each of these ways out of an area its next free letter. An area has no more than 26. */
export function lettered<Way>(ways: Way[], from: number, exits: Lettered[]): (Way & Lettered)[] {
  const taken = new Set(exits.map(({ id }) => id));
  const ids = Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => `${from + 1}${letter}`).filter(
    (id) => !taken.has(id),
  );
  return ways.slice(0, ids.length).map((way, at) => ({ ...way, id: ids[at]!, from }));
}
