// The `language` setting: a BCP 47 tag, and the direction that its script runs in.

const NAMES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** Intl has a call for this, but not the same one in every Node that we support. */
const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Aran', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa']);

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag);
  } catch {
    return undefined;
  }
}

export function languageOf(written: string, fail: (message: string) => void): string | undefined {
  if (!written) return undefined;
  const locale = localeOf(written.replaceAll('_', '-'));
  // "Hebrew" and "jp" are well formed, but name no language.
  if (locale?.language && NAMES.of(locale.language)) return locale.toString();
  fail(`"${written}" is not a language tag. Write one like en, he, ja or pt-BR.`);
  return undefined;
}

export const directionOf = (language: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.has(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
