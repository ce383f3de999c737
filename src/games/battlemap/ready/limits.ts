// Apart, and with no imports, since every command reads it as it starts.
export const LIMITS = { seed: [0, 999_999_999], level: [1, 20], heroes: [1, 2] } as const;
