import { BASE } from '../url.ts';

/** Choices and drafts that belong to this device, not to a backup. */
export type Preference =
  | 'theme'
  | 'dice'
  | 'recent dice'
  | 'asked to persist'
  | 'copied'
  | 'seen refusal'
  | 'backed up'
  | 'reminded'
  | 'offered the Home Screen'
  | `draft ${string}`;

export const storageKey = (name: Preference) => `rollbook ${BASE} ${name}`;

/** What storage refused, being blocked or full. It lasts for this page. */
export const unstored = new Map<Preference, string>();

export function preference(name: Preference): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(storageKey(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setPreference(name: Preference, value?: string) {
  unstored.delete(name);
  try {
    if (value === undefined) localStorage.removeItem(storageKey(name));
    else localStorage.setItem(storageKey(name), value);
  } catch {
    if (value !== undefined) unstored.set(name, value);
  }
}

export const hasRealDice = () => preference('dice') === 'real';
