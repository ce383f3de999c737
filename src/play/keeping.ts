/** How a game is kept among the saved places when another takes its place. */
export interface Keeping<Game, Action> {
  /** Its name there, or nothing if there is nothing in it to keep. By default, the title of its screen. */
  nameOf?(game: Game): string | undefined;
  /** For an action that puts another game in this one's place, such as giving up: the game to keep first. */
  keptBefore?(action: Action, game: Game): Game | undefined;
}
