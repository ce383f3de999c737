/** What a game needs of one table, be it built in or a replacement. */
export interface TableNeeds {
  /** What it must be. */
  kind?: 'rolled' | 'lookup' | 'steps';
  /** The names of columns that it must have, the fewest that it may have, or that each is named by a number. */
  columns?: readonly string[] | number | 'numbers';
  /** The only tags that its rows may have. A last word of NUMBER, DICE or WORDS stands for an argument. */
  tags?: readonly string[];
  /** Its game plays well without them, so a replacement in the browser need have none. */
  tagsOptional?: true;
  /**
   * What is read from its words when it is compiled: each row's name, the number that opens a result, those that open
   * each cell and each roll in a cell, or which cells only say "Nothing".
   */
  reads?: readonly ('names' | 'opening number' | 'numbers' | 'nothing')[];
}
