// A list, because an object would put the whole numbers ahead of the fractions.
// prettier-ignore
const XP_BY_CR = [
  ['0', 10], ['1/8', 25], ['1/4', 50], ['1/2', 100], ['1', 200], ['2', 450], ['3', 700], ['4', 1100], ['5', 1800],
  ['6', 2300], ['7', 2900], ['8', 3900], ['9', 5000], ['10', 5900], ['11', 7200], ['12', 8400], ['13', 10_000],
  ['14', 11_500], ['15', 13_000], ['16', 15_000], ['17', 18_000], ['18', 20_000], ['19', 22_000], ['20', 25_000],
  ['21', 33_000], ['22', 41_000], ['23', 50_000], ['24', 62_000], ['30', 155_000],
] as const;

/** A challenge rating, as the `cr` variable spells it. */
export type Cr = (typeof XP_BY_CR)[number][0];

/** From weakest to strongest. */
export const CRS: readonly Cr[] = XP_BY_CR.map(([cr]) => cr);

const XP = Object.fromEntries(XP_BY_CR) as Record<Cr, number>;

export const xpOf = (cr: Cr): number => XP[cr];
