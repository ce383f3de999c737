declare module 'virtual:rollbook/project' {
  const data: import('./site-data.ts').SiteData;
  export default data;
}

declare module 'virtual:rollbook/pages' {
  /** By path inside `content/`. */
  const pages: Record<string, () => Promise<import('astro').MDXInstance<{ linksResolved?: true }>>>;
  export default pages;
}

declare module 'virtual:rollbook/games' {
  /** By name. */
  const games: Record<string, () => Promise<{ default: import('../game.ts').GameDefinition }>>;
  export default games;
}

declare module 'virtual:rollbook/styles' {
  /** Each game's stylesheet, by its name. */
  const styles: Record<string, () => Promise<{ default: string }>>;
  export default styles;
}

declare module 'virtual:rollbook/examples' {
  /** By the name of the game. */
  const examples: Record<string, () => Promise<{ example: import('../game.ts').Example }>>;
  export default examples;
}
