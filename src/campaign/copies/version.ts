// A vector clock, which tells a copy that was only continued from one that has diverged.

/** How many changes of each browser's a copy holds. */
export type Version = Record<string, number>;

/** Whether `later` holds every change that `earlier` does. */
export const holds = (later: Version, earlier: Version): boolean =>
  Object.entries(earlier).every(([browser, count]) => (later[browser] ?? 0) >= count);

export const isSameVersion = (a: Version, b: Version): boolean => holds(a, b) && holds(b, a);

export const advanced = (version: Version, browser: string): Version => ({
  ...version,
  [browser]: (version[browser] ?? 0) + 1,
});

export const united = (a: Version, b: Version): Version =>
  Object.fromEntries(Object.keys({ ...a, ...b }).map((one) => [one, Math.max(a[one] ?? 0, b[one] ?? 0)]));
