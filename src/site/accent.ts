/** The accent of a site that chooses none, as in base.css. */
export const HOUSE_RED = '#8a2416';

/** What accented text may stand on in each theme: --paper, --raised and --glow in base.css. */
const GROUNDS = { light: ['#f8f2e4', '#fffcf4', '#f5dfae'], dark: ['#1a1713', '#26211b', '#46331c'] };

/** WCAG AA for body text. */
const LEAST_CONTRAST = 4.5;

export const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string): number {
  const both = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...both) / Math.min(...both);
}

/** The most that channels can spread at an HSL lightness from 0 to 255. */
const spread = (lightness: number) => Math.min(lightness, 255 - lightness);

/** The nearest colour of the same hue and saturation that can be read on all the grounds. */
function readable(hex: string, grounds: string[], towards: 0 | 255): string {
  const channels = channelsOf(hex);
  const from = (Math.max(...channels) + Math.min(...channels)) / 2;
  const shades = Array.from({ length: 101 }, (_, percent) => {
    const lightness = from + ((towards - from) * percent) / 100;
    const moved = channels.map((one) => lightness + ((one - from) * spread(lightness)) / (spread(from) || 1));
    return `#${moved.map((one) => Math.round(one).toString(16).padStart(2, '0')).join('')}`;
  });
  // The last shade is black or white, which always can.
  return shades.find((shade) => grounds.every((ground) => contrast(shade, ground) >= LEAST_CONTRAST))!;
}

export const accentShades = (hex = HOUSE_RED): { light: string; dark: string } => ({
  light: readable(hex, GROUNDS.light, 0),
  dark: readable(hex, GROUNDS.dark, 255),
});
