// Dice and figures run left to right, even among words that do not.

/** Hebrew, Arabic and their neighbours. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/**
 * An English sentence that follows another, as when a row rolls a built-in table. Or else "2d6 + 1", "1–3", "−1" or
 * "20+". A hyphen after a letter joins a prefix to a number, and is no sign.
 */
const FIGURE =
  /(?<=[.:] )[A-Z][ -~–−×’]*[.!?]|(?<![\w#])(?:[−+]|(?<!\p{L})-)?(?=\(?d?[\d%])(?:(?:\w+|\([\w +−×-]+\))(?:[.,:](?=\d)| ?[-–−+×*/] ?(?=[\w(]))?)+[%+]?/gu;

/** Puts each of those between Unicode's invisible marks for a left-to-right island, which work where `<bdi>` cannot. */
export const withFiguresIsolated = (text: string): string => text.replace(FIGURE, '\u2066$&\u2069');
