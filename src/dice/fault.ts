/** A mistake in what someone wrote or typed. Its message names the bad value and the fix. */
export class Fault extends Error {}

/** Runs `work`, and hands a fault's message to `report` in place of throwing it. */
export function attempt<T>(work: () => T, report: (message: string) => void): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    report(error.message);
    return undefined;
  }
}
