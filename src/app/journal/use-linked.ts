import { useEffect, useState } from 'preact/hooks';

export function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash;
}

/** The number in an address that ends `#entry-12` or `#pin-12`. */
export function useLinked(kind: 'entry' | 'pin'): number | undefined {
  const hash = useHash();
  return hash.startsWith(`#${kind}-`) ? Number(hash.slice(kind.length + 2)) || undefined : undefined;
}
