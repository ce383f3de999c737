import { storageKey } from './preferences.ts';

/** The key and owner of each draft in storage. */
function storedDrafts(): { key: string; owner: string }[] {
  const prefix = storageKey('draft ');
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => ({ key, owner: key.slice(prefix.length).split(' ')[0]! }));
  } catch {
    return [];
  }
}

export const draftOwners = (): string[] => [...new Set(storedDrafts().map(({ owner }) => owner))];

export function eraseDrafts(id: string) {
  for (const { key, owner } of storedDrafts()) if (owner === id) localStorage.removeItem(key);
}
